package crowd

import (
	"image"
	"slices"

	"github.com/limbic/limbic/internal/base/prefetch"
)

// bucketSize is the side, in tiles, of the squares that an Index sorts into.
const bucketSize = 16

// Index finds numbered items by position.
type Index struct {
	columns, rows int
	buckets       [][]item
}

type item struct {
	number int32
	x, y   int16
}

// Nearby packs an item's squared distance, number and offset into one integer, from the
// high bits down, so that a plain sort puts the nearest first.
type Nearby uint64

// farthest is the greatest radius whose offsets fit in a Nearby.
const farthest = 127

func nearby(number int32, dx, dy int) Nearby {
	return Nearby(dx*dx+dy*dy)<<48 | Nearby(number)<<16 | Nearby(uint8(dx))<<8 | Nearby(uint8(dy))
}

// Number gives the item's number.
func (n Nearby) Number() int32 { return int32(uint32(n >> 16)) }

// Offset gives the item's position, relative to the tile that was searched from.
func (n Nearby) Offset() image.Point { return image.Pt(int(int8(n>>8)), int(int8(n))) }

// NewIndex makes an empty index over a grid.
func NewIndex(bounds image.Rectangle) Index {
	x := Index{columns: bounds.Dx()/bucketSize + 1, rows: bounds.Dy()/bucketSize + 1}
	x.buckets = make([][]item, x.columns*x.rows)
	return x
}

// Pack moves all buckets into one block of memory. That makes searches quicker, for as long as few items move.
func (x *Index) Pack() {
	all := slices.Concat(x.buckets...)
	for i, bucket := range x.buckets {
		x.buckets[i] = all[:len(bucket):len(bucket)]
		all = all[len(bucket):]
	}
}

func (x *Index) bucket(p image.Point) *[]item {
	return &x.buckets[p.Y/bucketSize*x.columns+p.X/bucketSize]
}

// Add lists an item at a tile.
func (x *Index) Add(number int32, at image.Point) {
	b := x.bucket(at)
	*b = append(*b, item{number, int16(at.X), int16(at.Y)})
}

// Remove takes an item off the tile where it was listed.
func (x *Index) Remove(number int32, at image.Point) {
	b := x.bucket(at)
	*b = slices.DeleteFunc(*b, func(it item) bool { return it.number == number })
}

// Move lists an item at another tile.
func (x *Index) Move(number int32, from, to image.Point) {
	if b := x.bucket(from); b == x.bucket(to) {
		it := &(*b)[slices.IndexFunc(*b, func(it item) bool { return it.number == number })]
		it.x, it.y = int16(to.X), int16(to.Y)
		return
	}
	x.Remove(number, from)
	x.Add(number, to)
}

// Within appends the items at most radius tiles from a tile, nearest first and
// then by number, so that the order does not depend on how they got there.
func (x *Index) Within(at image.Point, radius int, into []Nearby) []Nearby {
	start := len(into)
	into = x.Around(at, radius, into)
	slices.Sort(into[start:])
	return into
}

// Around is Within for a caller who will sort only some of them.
func (x *Index) Around(at image.Point, radius int, into []Nearby) []Nearby {
	radius = min(radius, farthest)
	span := x.span(at, radius)
	for row := span.Min.Y; row < span.Max.Y; row++ {
		for column := span.Min.X; column < span.Max.X; column++ {
			for _, it := range x.buckets[row*x.columns+column] {
				dx, dy := int(it.x)-at.X, int(it.y)-at.Y
				if dx*dx+dy*dy <= radius*radius {
					into = append(into, nearby(it.number, dx, dy))
				}
			}
		}
	}
	return into
}

// count gives how many items Within has to try.
func (x *Index) count(at image.Point, radius int) (n int) {
	span := x.span(at, radius)
	for row := span.Min.Y; row < span.Max.Y; row++ {
		for _, items := range x.buckets[row*x.columns:][span.Min.X:span.Max.X] {
			n += len(items)
		}
	}
	return n
}

// Prefetch reads what Within will read for some tiles: first the buckets, then their items. It changes nothing.
func (x *Index) Prefetch(tiles []image.Point, radius int) {
	sum := 0
	for _, withItems := range [...]bool{false, true} {
		for _, at := range tiles {
			span := x.span(at, radius)
			for row := span.Min.Y; row < span.Max.Y; row++ {
				for _, items := range x.buckets[row*x.columns:][span.Min.X:span.Max.X] {
					sum += len(items)
					if withItems && len(items) > 0 {
						sum += int(items[0].x) + int(items[len(items)/2].x) + int(items[len(items)-1].x)
					}
				}
			}
		}
	}
	prefetch.Done(sum)
}

// span gives the buckets that come within a radius of a tile.
func (x *Index) span(at image.Point, radius int) image.Rectangle {
	return image.Rectangle{
		image.Pt(max(at.X-radius, 0)/bucketSize, max(at.Y-radius, 0)/bucketSize),
		image.Pt(min((at.X+radius)/bucketSize+1, x.columns), min((at.Y+radius)/bucketSize+1, x.rows)),
	}
}
