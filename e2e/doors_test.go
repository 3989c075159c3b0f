package e2e

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/e2e/internal/rig"
	"github.com/limbic/limbic/sim"
)

func TestTheSameCommandsGiveTheSameHashThroughEveryDoor(t *testing.T) {
	skipPixels(t)
	w := openWindow(t, "office", "--seed", "4", "--at", "1m", "--paused")
	start := w.settle()
	w.rightClick(start.Things["HallPrinter"])
	w.click("menu/remove")
	w.clickActor("Ada")
	w.runTo(70 * time.Second)
	w.rightClick(rig.EmptyFloor(start))
	w.clickAll("menu/world", "menu/pages")
	w.find("edit/field")
	w.typeText("41")
	w.pressAll("Return")
	inWindow := w.runTo(2 * time.Minute).Hash

	s, err := sim.Open("office", sim.Options{Seed: 4})
	if err != nil {
		t.Fatal(err)
	}
	s.Run(time.Minute)
	removed := s.Remove("HallPrinter")
	s.Run(10 * time.Second)
	set := s.SetVar("", "pages", sim.Number(41))
	s.Run(50 * time.Second)
	if removed != nil || set != nil {
		t.Fatal(removed, set)
	}

	server := limbic(t, "", "serve", "office", "--seed", "4")
	server.Stdin = strings.NewReader(`{"jsonrpc": "2.0", "method": "run", "params": {"seconds": 60}}
{"jsonrpc": "2.0", "method": "remove", "params": {"name": "HallPrinter"}}
{"jsonrpc": "2.0", "method": "run", "params": {"seconds": 10}}
{"jsonrpc": "2.0", "method": "set_var", "params": {"name": "pages", "value": 41}}
{"jsonrpc": "2.0", "method": "run", "params": {"seconds": 50}}
{"jsonrpc": "2.0", "method": "report", "id": 1}`)
	var served struct{ Result struct{ Hash string } }
	out, err := server.Output()
	if err == nil {
		err = json.Unmarshal(out, &served)
	}
	if inGo := s.Report().Hash; err != nil || inWindow != inGo || served.Result.Hash != inGo || inGo == headlessHash(t, "4", 120_000) {
		t.Errorf("the window gives %s, sim %s and serve %s: %v", inWindow, inGo, served.Result.Hash, err)
	}
}

func TestAGamesOwnBuildOpensAndRewindsAWorldWithItsStep(t *testing.T) {
	skipPixels(t)
	needDisplay(t)
	program := filepath.Join(t.TempDir(), "mygame")
	mustRun(t, ".", nil, "go", "build", "-buildvcs=false", "-o", program, "./testdata/ownbuild")
	w := openProgram(t, program, scratch, "office", "--set", "agents.Ada.do={juggle: 3}", "--at", "10s", "--paused", "--select", "Ada")
	end := w.settle()
	w.press("Left", func(r report) bool { return r.Milliseconds == 5000 })
	w.press("End", func(r report) bool { return r.Hash == end.Hash })
	if len(end.Status.Problems) > 0 {
		t.Error(end.Status.Problems)
	}
}
