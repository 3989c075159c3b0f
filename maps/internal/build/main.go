// Command build writes Limbic's built-in maps into the current folder, and the
// prison example's beside it. It reads the tilesets from package assets, so generate those first.
package main

import (
	"fmt"
	"log"
	"os"
)

// buildAll gives the text of each map by its path from maps/.
func buildAll() (map[string]string, error) {
	tiles, err := readTilesets("interior", "outdoor", "furniture")
	if err != nil {
		return nil, err
	}
	files := map[string]string{}
	for name, p := range map[string]*plan{
		"office.tmx": officeFloor(tiles), "school.tmx": schoolBlock(tiles), "shop.tmx": shopStreet(tiles),
		"evacuation.tmx": houseAndGarden(tiles), "town.tmx": town(tiles), "market.tmx": market(tiles),
	} {
		files[name], err = p.tmx("..")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for name, p := range map[string]*plan{"prison/prison.tmx": prison(tiles), "party/village.tmx": village(tiles)} {
		files["../examples/"+name], err = p.tmx("../..")
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return files, nil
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
