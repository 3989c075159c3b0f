// Command draw paints Limbic's built-in art into the current folder.
package main

import (
	"bytes"
	"image/png"
	"log"
	"os"
	"path/filepath"
)

// gallery is everything drawn, by path below assets/.
type gallery struct {
	pictures map[string]canvas
	tilesets map[string]string
}

func drawAll() gallery {
	g := gallery{pictures: map[string]canvas{}, tilesets: map[string]string{}}
	g.addSheet("interior", interiorPatches())
	g.addSheet("outdoor", outdoorPatches())
	g.addCollection("furniture", furniture())
	g.addPeople()
	g.addProps()
	g.addEffects()
	g.addEmotes()
	g.addDoors()
	return g
}

func main() {
	if err := drawAll().save(); err != nil {
		log.Fatal(err)
	}
}

func (g gallery) save() error {
	for path, picture := range g.pictures {
		var data bytes.Buffer
		if err := png.Encode(&data, picture.NRGBA); err != nil {
			return err
		}
		if err := writeFile(path, data.Bytes()); err != nil {
			return err
		}
	}
	for path, text := range g.tilesets {
		if err := writeFile(path, []byte(text)); err != nil {
			return err
		}
	}
	return nil
}

func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o644)
}
