package main

import (
	"encoding/xml"
	"fmt"
	"path"
	"strings"

	"github.com/limbic/limbic/assets"
)

// tilesets finds tiles by name: the class of a sheet's tile, or the file name
// of a collection's.
type tilesets struct {
	names     []string
	firstGIDs []int
	byName    map[string]tileRef
}

type tileRef struct{ gid, width, height int }

func readTilesets(names ...string) (tilesets, error) {
	sets := tilesets{names: names, byName: map[string]tileRef{}}
	first := 1
	for _, name := range names {
		data, err := assets.Files.ReadFile("tiles/" + name + ".tsx")
		if err != nil {
			return sets, err
		}
		var set struct {
			Count int `xml:"tilecount,attr"`
			Tiles []struct {
				ID    int    `xml:"id,attr"`
				Class string `xml:"type,attr"`
				Image struct {
					Source string `xml:"source,attr"`
					Width  int    `xml:"width,attr"`
					Height int    `xml:"height,attr"`
				} `xml:"image"`
			} `xml:"tile"`
		}
		if err := xml.Unmarshal(data, &set); err != nil {
			return sets, fmt.Errorf("%s.tsx: %w", name, err)
		}
		for _, t := range set.Tiles {
			key := t.Class
			if t.Image.Source != "" {
				key = strings.TrimSuffix(path.Base(t.Image.Source), ".png")
			}
			sets.byName[key] = tileRef{first + t.ID, t.Image.Width, t.Image.Height}
		}
		sets.firstGIDs = append(sets.firstGIDs, first)
		first += set.Count
	}
	return sets, nil
}
