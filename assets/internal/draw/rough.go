package main

import (
	"fmt"
	"strings"

	"github.com/limbic/limbic/internal/sprite"
)

func rough(c canvas) { c.panel(1, c.Rect.Dy()-15, c.Rect.Dx()-2, 14, oak) }

func interiorPatches() (p []patch) {
	for i, n := range strings.Fields("carpet checker stone parquet green_carpet planks") {
		p = append(p, patch{n, 2, 2, false, func(c canvas) { c.rect(0, 0, 32, 32, []ramp{denim, paper, cream, walnut, sage, oak}[i].base) }})
	}
	for _, n := range strings.Fields("plaster tiled striped panelled slatted brick") {
		p = append(p, patch{"wall_" + n, 1, 2, true, func(c canvas) { c.rect(0, 0, 32, 32, cream.shade) }})
	}
	return append(p, patch{"wall_top", 1, 1, true, func(c canvas) { c.rect(0, 0, 16, 16, slate.shade) }})
}

func furniture() (p []piece) {
	for i := range 8 {
		p = append(p, standing(fmt.Sprint("desk_", i+1), 3, rough))
	}
	for _, n := range strings.Fields("water_cooler coffee_machine fridge stove plant_fig plant_palm plant_snake cabinet") {
		p = append(p, standing(n, 1, rough))
	}
	for _, n := range strings.Fields("printer sink vending_machine") {
		p = append(p, standing(n, 2, rough))
	}
	for _, n := range strings.Fields("office_chair_down leather_chair_down wooden_chair_down wooden_chair_up wooden_chair_left wooden_chair_right padded_chair_up") {
		p = append(p, seat(n, n[strings.LastIndex(n, "_")+1:], rough))
	}
	return append(p, standing("desk_grand", 3, rough), standing("table", 3, rough).sized(3, 2), loose("phone", 1, rough).sized(1, 1),
		loose("window", 2, rough), loose("notice_board", 2, rough), loose("whiteboard", 4, rough), seat("sofa_left", "down", rough), seat("sofa_right", "down", rough))
}

func (g gallery) addPeople() {
	names := strings.Fields("ada ben cleo dev eli fay gus hana manager")
	for i := range 16 {
		names = append(names, fmt.Sprint("person", i+1))
	}
	c := newCanvas(sprite.SheetWidth, sprite.SheetHeight)
	for i := range 19 * 4 {
		c.panel(i/4*24+6, i%4*32+8, 12, 22, blue)
	}
	for _, n := range names {
		g.pictures[sprite.PersonPath(n)] = c
	}
}

func (g gallery) addProps() {
	for _, n := range strings.Fields("coffee water paper snack meal folder handset") {
		g.pictures[sprite.PropPath(n)] = newCanvas(10, 10)
	}
}

func (g gallery) addEffects() {
	for _, n := range strings.Fields("ring alert steam sparkle notes zzz") {
		g.pictures[sprite.EffectPath(n)] = newCanvas(64, 32)
	}
}

func (g gallery) addEmotes() { g.pictures[sprite.EmotesPath] = newCanvas(88, 11) }
