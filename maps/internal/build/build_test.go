package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestCommittedMapsAreWhatIsBuilt(t *testing.T) {
	built, err := buildAll()
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range built {
		saved, err := os.ReadFile(filepath.Join("..", "..", name))
		if err != nil || strings.ReplaceAll(string(saved), "\r", "") != text {
			t.Errorf("%s is out of date: run go generate ./maps", name)
		}
	}
}

func TestUnknownPictureIsAnError(t *testing.T) {
	p := newPlan(tilesets{}, 2, 2)
	p.place("hammock", 0, 0, identity{})
	if _, err := p.tmx(".."); err == nil || !strings.Contains(err.Error(), "hammock") {
		t.Errorf("got %v, want an error that names the picture", err)
	}
}
