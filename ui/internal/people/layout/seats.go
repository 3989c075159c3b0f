package layout

import (
	"math"

	"github.com/limbic/limbic/ui/internal/geom"
)

const (
	// mostInRing is the largest cast that sits in a ring, where no line passes through a third person.
	mostInRing = 9
	// spareShare is how many more seats than people a grid has, so that groups can sit apart.
	spareShare = 1.1
	// wide stretches the room of a seat, as a name is wider than a portrait.
	wide = 1.25
)

// seatsFor spreads seats for so many people over an area, and gives about how far apart they are.
func seatsFor(people int, area geom.Rect) (seats []geom.Point, pitch float64) {
	if people <= mostInRing {
		return ring(people, area), min(area.W, area.H) / 2
	}
	wanted := math.Ceil(float64(people) * spareShare)
	rows := max(int(math.Round(math.Sqrt(wanted*wide*area.H/max(area.W, 1)))), 2)
	columns := max(int(math.Ceil(wanted/float64(rows))), 2)
	// Every other row is shifted by half a seat, so fewer people are in line.
	across, down := area.W/(float64(columns)-0.5), area.H/float64(rows-1)
	for row := range rows {
		for column := range columns {
			seats = append(seats, geom.Pt(area.X+(float64(column)+float64(row%2)/2)*across, area.Y+float64(row)*down))
		}
	}
	return seats, math.Sqrt(across * down)
}

func ring(people int, area geom.Rect) []geom.Point {
	if people == 1 {
		return []geom.Point{area.Mid()}
	}
	// The first seat is at the top, except that two people sit side by side.
	first := -math.Pi / 2
	if people == 2 {
		first = math.Pi
	}
	across, down := min(area.W, 1.6*area.H)/2, min(0.94*area.H, 1.2*area.W)/2
	middle := area.Mid()
	if people%2 == 1 {
		// An odd ring has no seat at the bottom, so it is moved down to look centred.
		middle.Y += down * (1 - math.Cos(math.Pi/float64(people))) / 2
	}
	seats := make([]geom.Point, people)
	for i := range seats {
		sin, cos := math.Sincos(first + 2*math.Pi*float64(i)/float64(people))
		seats[i] = middle.Add(geom.Pt(cos*across, sin*down))
	}
	return seats
}
