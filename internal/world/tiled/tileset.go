package tiled

import (
	"image"

	gotiled "github.com/lafriks/go-tiled"
)

// tileset maps each of its tile ids to the number that Sprite.Tile uses.
type tileset struct {
	name  string
	tiles map[uint32]int32
}

// tileMeaning is what cells and objects inherit from the tile that they show.
type tileMeaning struct {
	solid      bool
	class      string
	properties []property
	shapes     []figure // for collisions, in its pixels
	anchor     point    // where an object's position is on it, from 0,0 to 1,1
}

var anchors = map[string]point{
	"topleft": {0, 0}, "top": {0.5, 0}, "topright": {1, 0},
	"left": {0, 0.5}, "center": {0.5, 0.5}, "right": {1, 0.5},
	"bottomleft": {0, 1}, "bottom": {0.5, 1}, "bottomright": {1, 1},
	"unspecified": {0, 1},
}

// loadTileset gives the tileset that e holds or names, or nil.
func (l *loader) loadTileset(e *element) *tileset {
	if e.attr("source") == "" {
		return l.readTileset(e)
	}
	file, ok := l.resolveAttr(e, "source")
	if !ok {
		return nil
	}
	set, seen := l.tilesets[file]
	if !seen {
		root, _ := l.readDocument(e.pos, file, "tileset")
		if root != nil {
			set = l.readTileset(root)
		}
		l.tilesets[file] = set
	}
	return set
}

// tilesetReader adds one tileset's tiles to the map.
type tilesetReader struct {
	*loader
	saved  gotiled.Tileset
	set    *tileset
	anchor point
	// model has what all of its tiles share.
	model Tile
}

func (l *loader) readTileset(e *element) *tileset {
	r := &tilesetReader{loader: l}
	if err := l.decode(e, &r.saved); err != nil {
		return nil
	}
	r.set = &tileset{name: r.saved.Name, tiles: map[uint32]int32{}}
	var ok bool
	r.anchor, ok = anchors[r.saved.ObjectAlignment]
	if !ok {
		l.errorf(e.pos, "the tileset's objectalignment is %s, which is not one of Tiled's", quote(r.saved.ObjectAlignment))
		return nil
	}
	r.model = Tile{OnGrid: e.attr("tilerendersize") == "grid", KeepsAspect: e.attr("fillmode") == "preserve-aspect-fit"}
	if offset := r.saved.TileOffset; offset != nil {
		r.model.Offset = image.Pt(offset.X, offset.Y)
	}

	// go-tiled has decoded these elements into saved.Tiles, in the same order.
	described := e.all("tile")
	if sheet := e.child("image"); sheet != nil {
		ok = r.cutSheet(e, sheet)
	} else {
		for i, tile := range described {
			added := r.collect(tile, r.saved.Tiles[i])
			ok = ok && added
		}
	}
	if !ok {
		return nil
	}
	for i, tile := range described {
		r.describe(tile, r.saved.Tiles[i])
	}
	return r.set
}

func (r *tilesetReader) addTile(id uint32, picture int, rect image.Rectangle) {
	tile := r.model
	tile.Image, tile.Rect = picture, rect
	r.result.Tiles = append(r.result.Tiles, tile)
	r.meanings = append(r.meanings, tileMeaning{anchor: r.anchor})
	r.set.tiles[id] = int32(len(r.result.Tiles))
}

// cutSheet adds the tiles of a tileset that is one image. The image decides how
// many there are, as it does in Tiled.
func (r *tilesetReader) cutSheet(e, sheet *element) bool {
	saved := &r.saved
	if !validTileSize(saved.TileWidth, saved.TileHeight) {
		r.errorf(e.pos, "the tileset's tiles are %d×%d pixels, but tilewidth and tileheight must be from 1 to %d",
			saved.TileWidth, saved.TileHeight, maxTileSide)
		return false
	}
	picture, ok := r.loadImage(sheet)
	if !ok {
		return false
	}
	bounds := r.result.Images[picture].Rect
	columns := (bounds.Dx() - saved.Margin + saved.Spacing) / (saved.TileWidth + saved.Spacing)
	rows := (bounds.Dy() - saved.Margin + saved.Spacing) / (saved.TileHeight + saved.Spacing)
	if columns < 1 || rows < 1 {
		r.errorf(sheet.pos, "the image is %d×%d pixels, too small for one tile of %d×%d",
			bounds.Dx(), bounds.Dy(), saved.TileWidth, saved.TileHeight)
		return false
	}
	if saved.Columns == 0 {
		saved.Columns = columns
	} else if saved.Columns != columns {
		// The map's tile numbers still count by the old width, so keep to it.
		r.warnf(sheet.pos, "the image has %d columns of tiles, but the tileset was saved with %d: open the map in Tiled and save it again",
			columns, saved.Columns)
		columns = min(columns, saved.Columns)
		saved.Columns = min(saved.Columns, maxImageSide)
	}
	if err := r.spend(e.pos, &r.tiles, int64(columns*rows)); err != nil {
		return false
	}
	for row := range rows {
		for column := range columns {
			id := uint32(row*saved.Columns + column)
			r.addTile(id, picture, saved.GetTileRect(id))
		}
	}
	return true
}

// collect adds one tile of a collection of images.
func (r *tilesetReader) collect(e *element, saved *gotiled.TilesetTile) bool {
	source := e.child("image")
	if source == nil {
		r.errorf(e.pos, "tile %d has no image, and nor has its tileset", saved.ID)
		return false
	}
	picture, ok := r.loadImage(source)
	if !ok {
		return false
	}
	if err := r.spend(e.pos, &r.tiles, 1); err != nil {
		return false
	}
	bounds := r.result.Images[picture].Rect
	rect := image.Rectangle{Min: image.Pt(saved.X, saved.Y), Max: bounds.Max}
	if saved.Width > 0 {
		rect.Max.X = saved.X + saved.Width
	}
	if saved.Height > 0 {
		rect.Max.Y = saved.Y + saved.Height
	}
	if rect.Empty() || !rect.In(bounds) {
		r.errorf(e.pos, "tile %d reaches outside its image, which is %d×%d pixels", saved.ID, bounds.Dx(), bounds.Dy())
		return false
	}
	r.addTile(saved.ID, picture, rect)
	return true
}

// describe gives a tile its class, properties and animation.
func (r *tilesetReader) describe(e *element, saved *gotiled.TilesetTile) {
	tile, ok := r.set.tiles[saved.ID]
	if !ok {
		return // Tiled keeps the properties of tiles that were cropped from the image.
	}
	meaning := &r.meanings[tile-1]
	meaning.class = saved.Class
	defaults := r.defaults[tidy(saved.Class)]
	if err := r.spend(e.pos, &r.bytes, savedBytes(defaults)); err != nil {
		return
	}
	meaning.properties = inherit(defaults, r.readProperties(e))
	meaning.shapes = r.readShapes(e)
	meaning.solid = r.readSolid(meaning.properties)

	var frames []Frame
	length := 0
	for _, frame := range saved.Animation {
		shown, ok := r.set.tiles[frame.TileID]
		if !ok {
			r.errorf(e.pos, "the animation of tile %d shows tile %d, which the tileset does not have", saved.ID, frame.TileID)
			return
		}
		frames = append(frames, Frame{Tile: shown, Milliseconds: int(frame.Duration)})
		length = max(length, int(frame.Duration))
	}
	// An animation that takes no time cannot be played.
	if length > 0 {
		r.result.Tiles[tile-1].Frames = frames
	}
}
