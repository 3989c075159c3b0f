package plan

import (
	"fmt"
	"image"
	"image/draw"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/world/sprite"
	"github.com/limbic/limbic/internal/world/tiled"
)

// The built-in art is compiled in, and a test reads all of it, so it cannot fail to load.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// patches has the tiles of floors and walls, as NAME_COLUMN_ROW.
var patches = sync.OnceValue(func() map[string]tiled.Piece {
	all := must(tiled.LoadPieces(assets.Files, "tiles/interior.tsx"))
	maps.Copy(all, must(tiled.LoadPieces(assets.Files, "tiles/outdoor.tsx")))
	return all
})

// furniture has the pictures that things can have, props included.
var furniture = sync.OnceValue(func() map[string]tiled.Piece {
	all := must(tiled.LoadPieces(assets.Files, "tiles/furniture.tsx"))
	maps.DeleteFunc(all, func(name string, _ tiled.Piece) bool { return strings.Contains(name, ".") })
	for _, name := range sprite.Props() {
		if _, taken := all[name]; !taken {
			all[name] = still(picture(sprite.PropPath(name)))
		}
	}
	for bed, blanket := range map[string]string{"bed": "blanket_blue", "bunk": "blanket_grey"} {
		made := all[bed]
		made.Frames = []*image.NRGBA{over(made.Frames[0], all[blanket].Frames[0], image.Pt(0, tile))}
		all[bed] = made
	}
	return all
})

var doorSheet = sync.OnceValue(func() *image.NRGBA { return picture(sprite.DoorsPath) })

func picture(file string) *image.NRGBA {
	return must(sprite.DecodeImage(must(fs.ReadFile(assets.Files, file))))
}

func still(p *image.NRGBA) tiled.Piece { return tiled.Piece{Frames: []*image.NRGBA{p}, Rows: 1} }

func patch(name string, column, row int) *image.NRGBA {
	return patches()[fmt.Sprintf("%s_%d_%d", name, column, row)].Frames[0]
}

// aliases gives pictures to everyday words that are not the name of one. Each list goes from small to large.
var aliases = map[string][]string{
	"table":    {"round_table", "low_table", "mess_table", "table"},
	"desk":     {"school_desk", "reading_desk", "desk_1"},
	"counter":  {"counter_mugs", "shop_counter"},
	"bar":      {"counter_mugs", "sideboard"},
	"shelf":    {"bookshelf", "shelf_jars"},
	"sink":     {"basin", "sink"},
	"bench":    {"garden_seat"},
	"armchair": {"armchair_red"},
	"sofa":     {"sofa_left"},
	"plant":    {"plant_fig"},
	"flowers":  {"flowerbed_red"},
	"lamp":     {"street_lamp"},
	"box":      {"boxes"},
	"oven":     {"stove"},
	"stall":    {"stall_fruit"},
	"car":      {"car_red"},
	"board":    {"notice_board"},
}

// chairs are the words for a picture that has a side for each way that it can face.
var chairs = []string{"chair", "seat"}

// hangings go on the wall above their mark, if there is one.
var hangings = []string{
	"alarm_bell", "barred_window", "blackboard", "calendar", "clock", "cupboard", "dartboard", "diploma", "drawings", "extinguisher",
	"mirror", "notice_board", "painting", "painting_hills", "poster_music", "poster_peak", "screen", "spice_shelf", "tally",
	"tool_rack", "towel_rail", "town_map", "wall_lamp", "whiteboard", "window",
}

// Sprites lists the pictures that a thing can ask for, sorted.
func Sprites() []string {
	names := slices.Concat(slices.Collect(maps.Keys(furniture())), slices.Collect(maps.Keys(aliases)), chairs)
	slices.Sort(names)
	return slices.Compact(names)
}

func paste(onto, picture *image.NRGBA, at image.Point) {
	draw.Draw(onto, picture.Rect.Sub(picture.Rect.Min).Add(at), picture, picture.Rect.Min, draw.Over)
}

// over gives a copy of one picture with another laid on it.
func over(under, top *image.NRGBA, at image.Point) *image.NRGBA {
	both := image.NewNRGBA(image.Rectangle{Max: under.Rect.Size()})
	paste(both, under, image.Point{})
	paste(both, top, at)
	return both
}

// filled gives the bounds of what a picture shows, counted from its corner.
func filled(p *image.NRGBA) (bounds image.Rectangle) {
	for at := range pointsOf(p.Rect) {
		if p.NRGBAAt(at.X, at.Y).A > 0 {
			bounds = bounds.Union(cellAt(at.Sub(p.Rect.Min)))
		}
	}
	return bounds
}

// grown makes a picture wider by repeating its middle, and deeper by standing it on some more rows.
func grown(p *image.NRGBA, more image.Point) *image.NRGBA {
	size, half := p.Rect.Size(), p.Rect.Dx()/2
	wide := image.NewNRGBA(image.Rect(0, 0, size.X+more.X*tile, size.Y))
	for at := range pointsOf(wide.Rect) {
		x := at.X
		if x >= half+more.X*tile {
			x -= more.X * tile
		} else if x >= half {
			x = half + (x-half+tile/2)%tile - tile/2
		}
		wide.SetNRGBA(at.X, at.Y, p.NRGBAAt(p.Rect.Min.X+x, p.Rect.Min.Y+at.Y))
	}
	deep := image.NewNRGBA(image.Rect(0, 0, wide.Rect.Dx(), size.Y+more.Y*tile))
	for row := range more.Y + 1 {
		paste(deep, wide, image.Pt(0, row*tile))
	}
	return deep
}

// spriteKey is a piece, and how many tiles it has grown by.
type spriteKey struct {
	picture *image.NRGBA
	more    image.Point
}

// spriteOf adds a piece to the map's tiles, once.
func (b *builder) spriteOf(piece tiled.Piece, more image.Point) tiled.Sprite {
	key := spriteKey{piece.Frames[0], more}
	if known, ok := b.sprites[key]; ok {
		return known
	}
	var frames []tiled.Frame
	for _, frame := range piece.Frames {
		frames = append(frames, tiled.Frame{Tile: b.addTile(grown(frame, more)).Tile, Milliseconds: piece.Milliseconds})
	}
	if len(frames) > 1 {
		b.result.Tiles[frames[0].Tile-1].Frames = frames
	}
	b.sprites[key] = tiled.Sprite{Tile: frames[0].Tile}
	return b.sprites[key]
}

func (b *builder) addTile(p *image.NRGBA) tiled.Sprite {
	m := b.result
	m.Tiles = append(m.Tiles, tiled.Tile{Image: len(m.Images), Rect: p.Rect})
	m.Images = append(m.Images, p)
	return tiled.Sprite{Tile: int32(len(m.Tiles))}
}
