package tiled

import (
	"image"
	"io/fs"
	"path"

	gotiled "github.com/lafriks/go-tiled"

	"github.com/limbic/limbic/internal/base/problem"
)

// Load reads the map called name, and the tilesets, templates and images that
// it names, from fsys. An absolute path starts at the root of fsys. The map is
// nil when any problem is more than a warning.
func Load(fsys fs.FS, name string) (*Map, problem.List) { return Options{}.Load(fsys, name) }

// Load is like the function Load, with options.
func (o Options) Load(fsys fs.FS, name string) (*Map, problem.List) {
	l := newLoader(fsys)
	l.options = o
	file, ok := l.resolve(problem.Pos{File: name}, ".", name)
	if ok {
		l.loadMap(file)
	}
	if l.errorCount > 0 {
		return nil, l.problems.Sorted()
	}
	return l.result, l.problems.Sorted()
}

// loader is the state of one Load.
type loader struct {
	fsys    fs.FS
	options Options
	result  *Map
	budgets

	problems   problem.List
	reported   map[problem.Problem]bool
	errorCount int

	// Files are read once. A failed one is kept too, so that it is reported once.
	tilesets  map[string]*tileset
	templates map[string]*template
	images    map[imageKey]int

	palette     palette
	meanings    []tileMeaning // by index into Map.Tiles
	instances   []*instance   // by index into Map.Objects
	objectNames map[int]string
	// defaults has the properties that the project gives each class.
	defaults map[string][]property
	// marked says which of the options' Rooms have been found.
	marked map[int]bool
	// origin is the cell, as Tiled counts, at the top left of an infinite map.
	origin image.Point
}

func newLoader(fsys fs.FS) *loader {
	return &loader{
		fsys:        fsys,
		result:      &Map{},
		budgets:     newBudgets(),
		tilesets:    map[string]*tileset{},
		templates:   map[string]*template{},
		images:      map[imageKey]int{},
		objectNames: map[int]string{},
		defaults:    map[string][]property{},
		marked:      map[int]bool{},
		reported:    map[problem.Problem]bool{},
	}
}

func (l *loader) loadMap(file string) {
	root, _ := l.readDocument(problem.Pos{File: file}, file, "map")
	if root == nil {
		return
	}
	var header gotiled.Map
	if err := l.decode(root.withoutChildren(), &header); err != nil {
		return
	}
	ok := l.checkHeader(root, &header)
	if !ok {
		return
	}
	m := l.result
	m.TileWidth, m.TileHeight = header.TileWidth, header.TileHeight
	m.Background, _ = root.color("backgroundcolor")

	if !l.options.Boxes {
		l.readProject(path.Dir(file))
	}
	// Without its tilesets, every tile of the map would be a problem of its own.
	l.palette, ok = l.readPalette(root)
	if !ok {
		return
	}
	layers := l.flatten(root, &flatLayer{Layer: topLevel}, nil)
	l.checkLayers(layers)
	bounds, ok := l.readTileLayers(root, &header, layers)
	if !ok {
		return
	}
	l.origin = bounds.Min
	m.Width, m.Height = bounds.Dx(), bounds.Dy()
	m.Solid, m.Walls = make([]bool, m.Width*m.Height), make([]bool, m.Width*m.Height)
	for _, layer := range layers {
		l.addLayer(layer)
	}
	l.nameReferences()
	if l.errorCount == 0 {
		l.checkMarkedRooms()
		l.addBarriers(layers)
	}
}

func (l *loader) checkHeader(root *element, header *gotiled.Map) bool {
	switch {
	case header.Orientation != "orthogonal" && header.Orientation != "":
		l.errorf(root.pos, "the map's orientation is %s, but only orthogonal maps can be used", quote(header.Orientation))
		return false
	case !validTileSize(header.TileWidth, header.TileHeight):
		l.errorf(root.pos, "the map's tiles are %d×%d pixels, but tilewidth and tileheight must be from 1 to %d",
			header.TileWidth, header.TileHeight, maxTileSide)
		return false
	}
	return header.Infinite || l.checkSize(root.pos, "map", header.Width, header.Height)
}
