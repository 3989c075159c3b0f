package scene

// detail is how much is shown of each person.
type detail uint8

const (
	detailDots detail = iota
	detailFigures
	detailBars
	detailNames
)

// fewPeople is the most people that can be drawn larger than life when zoomed out, without hiding the map.
const fewPeople = 150

// leastArtZoom is the zoom below which those few people stop shrinking with the map.
const leastArtZoom = 0.85

// barsFrom is the smallest tile, in interface pixels, at which people have mood bars and can be followed by eye.
const barsFrom = 13

// detailFor lowers the detail as tiles shrink (in interface pixels) and crowds grow.
func detailFor(tile float64, people int) detail {
	switch {
	case tile >= 17 && people <= 120:
		return detailNames
	case tile >= barsFrom && people <= 500:
		return detailBars
	case tile >= 8 && people <= 1500, tile >= 5 && people <= fewPeople:
		return detailFigures
	}
	return detailDots
}
