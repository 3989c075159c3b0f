// Command build writes Limbic's built-in maps into the current folder. It
// reads the tilesets from package assets, so generate those first.
package main

import (
	"log"
	"os"
)

// buildAll gives the text of each map by file name.
func buildAll() (map[string]string, error) {
	tiles, err := readTilesets("interior", "furniture")
	if err != nil {
		return nil, err
	}
	text, err := office(tiles).tmx()
	return map[string]string{"office.tmx": text}, err
}

func main() {
	files, err := buildAll()
	if err != nil {
		log.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			log.Fatal(err)
		}
	}
}
