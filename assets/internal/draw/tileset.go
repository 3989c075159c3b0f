package main

import (
	"fmt"
	"strings"
)

const (
	sheetColumns  = 16
	tilesetHeader = `<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="%s" tilewidth="%d" tileheight="%d" tilecount="%d" columns="%d">
`
	solidProperty = `   <property name="solid" type="bool" value="true"/>` + "\n"
)

// patch is a block of tiles that stays together in a sheet. Map builders find
// its tiles by their class, NAME_COLUMN_ROW.
type patch struct {
	name  string
	w, h  int // in tiles
	solid bool
	paint func(canvas)
}

// addSheet packs patches, row by row, into one picture with its tileset.
func (g gallery) addSheet(name string, patches []patch) {
	var tiles strings.Builder
	var places [][2]int
	x, y, rowHeight := 0, 0, 0
	for _, p := range patches {
		if x+p.w > sheetColumns {
			x, y, rowHeight = 0, y+rowHeight, 0
		}
		places = append(places, [2]int{x, y})
		x, rowHeight = x+p.w, max(rowHeight, p.h)
	}
	rows := y + rowHeight
	sheet := newCanvas(sheetColumns*tile, rows*tile)
	entries := make([]string, sheetColumns*rows)
	for i, p := range patches {
		x, y := places[i][0], places[i][1]
		picture := newCanvas(p.w*tile, p.h*tile)
		p.paint(picture)
		sheet.paste(x*tile, y*tile, picture)
		for n := range p.w * p.h {
			id := (y+n/p.w)*sheetColumns + x + n%p.w
			end := "/>\n"
			if p.solid {
				end = ">\n  <properties>\n" + solidProperty + "  </properties>\n </tile>\n"
			}
			entries[id] = fmt.Sprintf(` <tile id="%d" type="%s_%d_%d"%s`, id, p.name, n%p.w, n/p.w, end)
		}
	}
	fmt.Fprintf(&tiles, tilesetHeader, name, tile, tile, len(entries), sheetColumns)
	fmt.Fprintf(&tiles, " <image source=\"%s.png\" width=\"%d\" height=\"%d\"/>\n", name, sheet.Rect.Dx(), sheet.Rect.Dy())
	g.pictures["tiles/"+name+".png"] = sheet
	g.tilesets["tiles/"+name+".tsx"] = tiles.String() + strings.Join(entries, "") + "</tileset>\n"
}

// piece is a picture that maps place as a tile object.
type piece struct {
	name         string
	w, h         int // in tiles
	footprint    int // how many of its bottom rows it stands on
	solid        bool
	pose, facing string // set for seats and beds
	light        int    // how many tiles it lights at night
	window       bool
	frames       []func(canvas)
	milliseconds int // for each frame
}

// standing is a solid piece, two tiles high, that takes one row of floor.
func standing(name string, w int, paint func(canvas)) piece {
	return piece{name: name, w: w, h: 2, footprint: 1, solid: true, frames: []func(canvas){paint}}
}

// loose is like standing but blocks nothing: it hangs on a wall or lies on something.
func loose(name string, w int, paint func(canvas)) piece {
	p := standing(name, w, paint)
	p.solid = false
	return p
}

func seat(name, facing string, paint func(canvas)) piece {
	p := loose(name, 1, paint)
	p.pose, p.facing = "sit", facing
	return p
}

func berth(name string, paint func(canvas)) piece {
	p := seat(name, "down", paint)
	p.pose = "lie"
	return p
}

func (p piece) shining(tiles int) piece {
	p.light = tiles
	return p
}

func (p piece) asWindow() piece {
	p.window = true
	return p
}

func (p piece) sized(h, footprint int) piece {
	p.h, p.footprint = h, footprint
	return p
}

// animated paints what moves over the piece, once for each frame.
func (p piece) animated(frames, milliseconds int, moving func(c canvas, frame int)) piece {
	still := p.frames[0]
	p.frames, p.milliseconds = nil, milliseconds
	for frame := range frames {
		p.frames = append(p.frames, func(c canvas) {
			still(c)
			moving(c, frame)
		})
	}
	return p
}

// addCollection makes an image-collection tileset, with a file for each frame.
func (g gallery) addCollection(name string, pieces []piece) {
	var tiles strings.Builder
	id, widest, tallest := 0, 0, 0
	for _, p := range pieces {
		w, h := p.w*tile, p.h*tile
		widest, tallest = max(widest, w), max(tallest, h)
		for frame, paint := range p.frames {
			file := fmt.Sprintf("%s/%s.png", name, p.name)
			if frame > 0 {
				file = fmt.Sprintf("%s/%s.%d.png", name, p.name, frame)
			}
			picture := newCanvas(w, h)
			paint(picture)
			g.pictures["tiles/"+file] = picture
			fmt.Fprintf(&tiles, " <tile id=\"%d\">\n%s", id, p.properties())
			fmt.Fprintf(&tiles, "  <image source=\"%s\" width=\"%d\" height=\"%d\"/>\n", file, w, h)
			if frame == 0 {
				tiles.WriteString(p.animation(id))
			}
			tiles.WriteString(" </tile>\n")
			id++
		}
	}
	g.tilesets["tiles/"+name+".tsx"] = fmt.Sprintf(tilesetHeader, name, widest, tallest, id, 0) +
		` <grid orientation="orthogonal" width="1" height="1"/>` + "\n" + tiles.String() + "</tileset>\n"
}

func (p piece) properties() string {
	text := fmt.Sprintf("   <property name=\"footprint\" type=\"int\" value=\"%d\"/>\n", p.footprint)
	if p.facing != "" {
		text += fmt.Sprintf("   <property name=\"facing\" value=\"%s\"/>\n   <property name=\"pose\" value=\"%s\"/>\n", p.facing, p.pose)
	}
	if p.light > 0 {
		text += fmt.Sprintf("   <property name=\"light\" type=\"float\" value=\"%d\"/>\n", p.light)
	}
	if p.window {
		text += "   <property name=\"window\" type=\"bool\" value=\"true\"/>\n"
	}
	if p.solid {
		text += solidProperty
	}
	return "  <properties>\n" + text + "  </properties>\n"
}

func (p piece) animation(firstID int) string {
	if len(p.frames) == 1 {
		return ""
	}
	text := "  <animation>\n"
	for frame := range p.frames {
		text += fmt.Sprintf("   <frame tileid=\"%d\" duration=\"%d\"/>\n", firstID+frame, p.milliseconds)
	}
	return text + "  </animation>\n"
}
