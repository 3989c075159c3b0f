package main

import (
	"bytes"
	"io/fs"
	"testing"

	"github.com/limbic/limbic/assets"
	"github.com/limbic/limbic/internal/world/sprite"
)

func TestCommittedFilesAreWhatIsDrawn(t *testing.T) {
	g := drawAll()
	found := 0
	err := fs.WalkDir(assets.Files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := assets.Files.ReadFile(path)
		if err != nil {
			return err
		}
		found++
		if drawn, ok := g.pictures[path]; ok {
			saved, err := sprite.DecodeImage(data)
			if err != nil || saved.Rect != drawn.Rect || !bytes.Equal(saved.Pix, drawn.Pix) {
				t.Errorf("%s is out of date: run go generate ./assets", path)
			}
		} else if text, ok := g.tilesets[path]; !ok {
			t.Errorf("%s is not drawn: delete it", path)
		} else if text != string(bytes.ReplaceAll(data, []byte("\r"), nil)) {
			t.Errorf("%s is out of date: run go generate ./assets", path)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	if want := len(g.pictures) + len(g.tilesets); found != want {
		t.Errorf("%d files are committed but %d are drawn", found, want)
	}
}

func TestEveryoneShowsEveryEmotionDifferently(t *testing.T) {
	for name, p := range cast() {
		for _, facing := range []sprite.Facing{sprite.Down, sprite.Left} {
			seen := map[string]string{string(p.figure(sprite.Stand, facing, 0, neutral).Pix): "neutral"}
			for _, emotion := range sprite.Emotions {
				look := string(p.figure(sprite.Stand, facing, 0, faces[emotion]).Pix)
				if other, ok := seen[look]; ok {
					t.Errorf("%s facing %s: %s looks like %s", name, sprite.Facings[facing], emotion, other)
				}
				seen[look] = emotion
			}
		}
	}
}
