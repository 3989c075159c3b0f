package main

import (
	"fmt"
	"image"
)

// shop takes 20 by 13 tiles. Its door is in columns 7 and 8.
func shop(p *plan, facade string) {
	p.build(shell{[]image.Rectangle{box(0, 0, 20, 13)}, facade}, []room{
		{"Shop", "Shop", box(1, 3, 18, 7), "terracotta", "wall_striped"},
		{area: box(7, 10, 2, 3), floor: "stone"},
	})
	p.repeat("sill_across", box(7, 12, 2, 1))
	p.lay(rugLayer, "mat", box(7, 9, 2, 1))
	p.rug("rug_teal", box(4, 5, 7, 3))
	p.rug("rug_red", box(13, 7, 5, 2))
	p.place("shelf_crockery", 1, 3, thing("Shelf1", "shelf", "crockery shelf"))
	p.place("shelf_jars", 9, 3, thing("Shelf2", "shelf", "jam shelf"))
	p.place("shelf_fruit", 1, 8, thing("Shelf3", "shelf", "fruit stand"))
	p.place("shop_counter", 13, 6, thing("Counter", "counter", "counter"))
	p.spawn("Till", "till", 15, 4, "down")
	p.spawn("Queue", "front of the counter", 15, 7, "up")
	for i, glaze := range []string{"blue", "red", "green"} {
		p.place("pedestal", 5+2*i, 6, thing(fmt.Sprint("Pedestal", i+1), "pedestal", "pedestal"))
		p.place("pot_"+glaze, 5+2*i, 6, thing(fmt.Sprint("Pot", i+1), "pot", glaze+" pot"))
	}
	p.lay(lightLayer, "sunlight", box(5, 3, 3, 2))
	p.decorate([]ornament{
		{"window", 5, 2}, {"plates", 7, 2}, {"plant_palm", 4, 3}, {"clock", 12, 2}, {"spice_shelf", 13, 2}, {"plates", 15, 2},
		{"kiln", 17, 3}, {"urns", 17, 9}, {"potters_wheel", 11, 9}, {"boxes", 1, 5},
		{"shop_window", 1, 12}, {"wall_lamp", 6, 12}, {"wall_lamp", 9, 12}, {"sign_pottery", 10, 12}, {"shop_window", 15, 12},
		{"urns", 4, 13}, {"plant_fig", 9, 13},
	})
}
