package main

import (
	"cmp"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/ebitenutil"

	"github.com/limbic/limbic/sim"
)

// margin is the room for words above and below the map, in pixels.
const margin = 32

type painter struct {
	from   *sim.Simulation
	ground sim.Map
	tiles  []*ebiten.Image
	sheets map[string]*ebiten.Image
}

func newPainter(world *sim.Simulation) painter {
	p := painter{from: world, ground: world.Map(), sheets: map[string]*ebiten.Image{}}
	for _, tile := range p.ground.Tiles {
		p.tiles = append(p.tiles, ebiten.NewImageFromImage(tile.Image))
	}
	for figure := range world.Figures() {
		if sheet, err := world.Sheet(figure.Sprite); err == nil {
			p.sheets[figure.Name] = ebiten.NewImageFromImage(sheet)
		}
	}
	return p
}

func (p *painter) size() (width, height int) {
	return p.ground.Width * p.ground.TileWidth, p.ground.Height*p.ground.TileHeight + 2*margin
}

func (p *painter) paint(screen *ebiten.Image, message string) {
	for _, layer := range p.ground.Layers {
		for _, s := range layer.Sprites {
			put(screen, p.tiles[s.Tile], s.X, s.Y)
		}
	}
	held := map[string]*ebiten.Image{}
	for thing := range p.from.Things() {
		if s := thing.Sprite; s.Width > 0 && thing.Holder != "" {
			held[thing.Name] = p.tiles[s.Tile]
		} else if s.Width > 0 {
			put(screen, p.tiles[s.Tile], s.X, s.Y)
		}
	}
	for _, f := range slices.SortedFunc(p.from.Figures(), func(a, b sim.Figure) int { return cmp.Compare(a.Y, b.Y) }) {
		x, y := f.At(p.from.Fraction())
		x, feet := x*float64(p.ground.TileWidth), (y+0.5)*float64(p.ground.TileHeight)
		put(screen, p.sheets[f.Name].SubImage(f.Frame).(*ebiten.Image), x-float64(f.Frame.Dx())/2, feet-float64(f.Frame.Dy()))
		if load := held[f.Carries]; load != nil {
			put(screen, load, x-float64(load.Bounds().Dx())/2, feet-float64(load.Bounds().Dy())-2)
		}
		if f.Says != "" {
			ebitenutil.DebugPrintAt(screen, f.Name+": "+f.Says, 4, 0)
		}
	}
	ebitenutil.DebugPrintAt(screen, message, 4, screen.Bounds().Dy()-margin+8)
}

func put(screen, picture *ebiten.Image, x, y float64) {
	var at ebiten.DrawImageOptions
	at.GeoM.Translate(x, y+margin)
	screen.DrawImage(picture, &at)
}
