package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// hold keeps a direction for a time, as keys would.
func (g *game) hold(dx, dy int, d time.Duration) {
	g.steer(dx, dy)
	g.world.Run(d)
	g.steer(0, 0)
	g.world.Run(time.Second)
}

// hears reports whether the baker says something within a minute.
func (g *game) hears(words string) bool {
	for range 60 {
		g.world.Run(time.Second)
		for f := range g.world.Figures() {
			if f.Name == "Hal" && f.Says == words {
				return true
			}
		}
	}
	return false
}

func start(t *testing.T) *game {
	t.Helper()
	folder := t.TempDir()
	must(t, os.CopyFS(folder, os.DirFS("lane")))
	g, err := newGame(folder, filepath.Join(t.TempDir(), "slot.limbic"))
	must(t, err)
	return g
}

func TestAnHonestPlayerIsGreeted(t *testing.T) {
	g := start(t)
	must(t, g.world.Walk(player, 18, 4))
	if !g.hears("Good morning, Pip!") {
		t.Error("the baker did not greet him")
	}
	if g.tell(g.askWhy()); g.message != "Hal: I have nothing against you." {
		t.Errorf("he is told %q", g.message)
	}
}

func TestAThiefIsShunnedAsksWhyAndGoesOnUnderAPatch(t *testing.T) {
	g := start(t)
	g.hold(0, -1, 3*time.Second)
	if g.tell(g.act()); g.message != "You are stealing a pot." {
		t.Fatalf("he is told %q", g.message)
	}
	g.world.Run(30 * time.Second)
	must(t, g.world.Walk(player, 18, 4))
	if !g.hears("No bread for you, Pip.") {
		t.Fatal("the baker did not shun him")
	}
	g.tell(g.save())

	file := filepath.Join(g.folder, "scenario.yaml")
	rules, err := os.ReadFile(file)
	must(t, err)
	must(t, os.WriteFile(file, []byte(strings.Replace(string(rules), "No bread for you", "Out of my shop", 1)), 0o644))
	if g.tell(g.load()); g.message != "Loaded." || !g.hears("Out of my shop, Pip.") {
		t.Errorf("the patch has no effect: %s", g.message)
	}
	if g.tell(g.askWhy()); g.message != "Hal: Wren told me. You were seen to steal. " {
		t.Errorf("he is told %q", g.message)
	}
}
