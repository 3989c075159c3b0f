package main

import (
	"bytes"
	"errors"
	"math"
	"os"
	"strings"

	"github.com/limbic/limbic/agents"
	"github.com/limbic/limbic/sim"
)

const (
	player = "Pip"
	reach  = 2 // tiles
)

// A game records no input, so that its saves stay small.
var options = sim.Options{Seed: 1, Unrecorded: true}

type game struct {
	world        *sim.Simulation
	folder, slot string
	dx, dy       int
	message      string
}

func newGame(folder, slot string) (*game, error) {
	world, err := sim.Open(folder, options)
	if err != nil {
		return nil, err
	}
	return &game{world: world, folder: folder, slot: slot, message: "WASD walks. E takes. Y asks the baker why. F5 saves, F9 loads."}, world.Control(player)
}

func (g *game) tell(message string, err error) {
	g.message = message
	if err != nil {
		g.message = err.Error()
	}
}

func (g *game) steer(dx, dy int) {
	if dx != g.dx || dy != g.dy {
		g.dx, g.dy = dx, dy
		g.tell(g.message, g.world.Steer(player, dx, dy))
	}
}

// act does the first thing that the scenario offers for something within reach.
func (g *game) act() (string, error) {
	var me sim.Figure
	for figure := range g.world.Figures() {
		if figure.Name == player {
			me = figure
		}
	}
	for thing := range g.world.Things() {
		if math.Hypot(float64(thing.X)+0.5-me.X, float64(thing.Y)+0.5-me.Y) > reach || thing.Holder != "" {
			continue
		}
		if offers, _ := g.world.Offers(player, thing.Name); len(offers) > 0 {
			return "You are " + offers[0].Text + ".", g.world.Do(player, offers[0].Rule, offers[0].With)
		}
	}
	return "There is nothing to take here.", nil
}

// askWhy puts the baker's opinion of the player into the game's own words.
func (g *game) askWhy() (string, error) {
	why, err := g.world.WhyOpinion("Hal", player)
	if words := retell(why.Sections); words != "" {
		return "Hal: " + words, err
	}
	return "Hal: I have nothing against you.", err
}

func retell(reasons []sim.Reason) (words string) {
	for _, r := range reasons {
		switch {
		case r.Way == agents.Heard:
			words += r.Who + " told me. "
		case r.Way == agents.Saw && r.Rule != "":
			words += "You were seen to " + strings.ToLower(r.Rule) + ". "
		}
		words += retell(r.Reasons)
	}
	return words
}

// save writes beside the slot first, so that a crash leaves the last save whole.
func (g *game) save() (string, error) {
	var save bytes.Buffer
	if err := errors.Join(g.world.Save(&save), os.WriteFile(g.slot+".new", save.Bytes(), 0o644)); err != nil {
		return "", err
	}
	return "Saved.", os.Rename(g.slot+".new", g.slot)
}

// load goes on from the save under the files as they are now, which may have been patched since.
func (g *game) load() (string, error) {
	save, err := os.ReadFile(g.slot)
	if err != nil {
		return "", err
	}
	world, err := sim.Resume(bytes.NewReader(save), int64(len(save)), options)
	if err == nil {
		err = world.ReloadFrom(g.folder)
	}
	if err != nil {
		return "", err
	}
	g.world = world
	return "Loaded.", world.Steer(player, g.dx, g.dy)
}
