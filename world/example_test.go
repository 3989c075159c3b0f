package world_test

import (
	"fmt"
	"image"
	"log"

	"github.com/limbic/limbic/world"
)

func Example() {
	rows := []string{
		".#.",
		".#.",
		"...",
	}
	m, err := world.New(3, 3, func(tile image.Point) bool { return rows[tile.Y][tile.X] == '#' })
	if err != nil {
		log.Fatal(err)
	}
	left, right, outside := image.Pt(0, 1), image.Pt(2, 1), image.Pt(3, 1)
	fmt.Println(m.Path(left, right))
	fmt.Println(m.Path(left, outside))
	fmt.Println(m.Sees(left, right), m.Sees(left, image.Pt(0, 2)), m.Sees(right, outside))
	// Output:
	// [(0,2) (1,2) (2,2) (2,1)] true
	// [] false
	// false true false
}
