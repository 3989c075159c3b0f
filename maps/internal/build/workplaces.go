package main

import "image"

// publicRoom is a building of one room, 13 tiles high, with doors at the bottom
// that start in the given columns.
func (p *plan) publicRoom(name string, width int, floor, wall, facade string, doors ...int) {
	rooms := []room{{name, name, box(1, 3, width-2, 7), floor, wall}}
	for _, x := range doors {
		rooms = append(rooms, room{area: box(x, 10, 2, 3), floor: "stone"})
		p.repeat("sill_across", box(x, 12, 2, 1))
	}
	p.build(shell{[]image.Rectangle{box(0, 0, width, 13)}, facade}, rooms)
}

// cafe takes 13 by 13 tiles.
func cafe(p *plan) {
	p.publicRoom("Cafe", 13, "checker", "wall_brick", "facade_pink", 5)
	p.place("coffee_machine", 6, 3, thing("CafeCounter", "coffee_machine", "cafe counter"))
	for i := range 6 {
		x, y := 2+i%2*8, 5+i/2*2
		p.chair("wooden", "right", x-1, y, p.next("chair", "cafe chair", "seat,cafe"))
		p.place("round_table", x, y, identity{})
		p.chair("wooden", "left", x+1, y, p.next("chair", "cafe chair", "seat,cafe"))
	}
	p.rug("rug_red", box(5, 5, 3, 4))
	p.decorate([]ornament{
		{"plant_palm", 1, 3}, {"painting", 2, 2}, {"counter_cake", 4, 3}, {"counter_mugs", 5, 3}, {"counter_cake", 7, 3}, {"counter_bread", 8, 3},
		{"spice_shelf", 4, 2}, {"plates", 7, 2}, {"painting_hills", 9, 2}, {"plant_fig", 11, 3},
		{"cafe_window", 1, 12}, {"wall_lamp", 7, 12}, {"sign_cafe", 8, 12},
	})
}

// library takes 13 by 13 tiles.
func library(p *plan) {
	p.publicRoom("Library", 13, "parquet", "wall_panelled", "facade_stone", 6)
	for i, x := range []int{1, 3, 8, 10} {
		p.place(pick([]string{"bookshelf", "bookshelf_dark"}, (i+1)/2), x, 3, p.next("bookcase", "bookcase", ""))
	}
	for i := range 4 {
		x, y := 2+i%2*7, 6+i/2*3
		p.chair("wooden", "down", x, y-1, p.next("workstation", "reading desk", "seat,reading"))
		p.chair("wooden", "down", x+1, y-1, p.next("workstation", "reading desk", "seat,reading"))
		p.place("reading_desk", x, y, identity{})
	}
	p.rug("rug_teal", box(5, 4, 3, 5))
	p.lay(lightLayer, "sunlight", box(5, 3, 3, 2))
	p.decorate([]ornament{
		{"window", 5, 2}, {"clock", 7, 2}, {"globe", 7, 3}, {"sign_library", 1, 12}, {"wall_lamp", 5, 12}, {"wall_lamp", 8, 12}, {"front_window", 10, 12},
	})
}

// workshop takes 21 by 13 tiles.
func workshop(p *plan) {
	p.publicRoom("Workshop", 21, "planks", "wall_brick", "facade_brick", 6, 13)
	crafts := []struct{ picture, label string }{{"joinery", "joiner's bench"}, {"looms", "loom"}, {"sewing", "sewing bench"}}
	for i := range 6 {
		craft, x, y := pick(crafts, i), 1+i%3*7, 6+i/3*3
		for n := range 3 {
			p.place("stool", x+2*n, y-1, p.next("workstation", craft.label, "seat,work"))
		}
		p.place("workbench_"+craft.picture, x, y, identity{})
	}
	for _, x := range []int{6, 13} {
		p.place("window", x, 2, identity{})
		p.lay(lightLayer, "sunlight", box(x, 3, 3, 2))
	}
	p.decorate([]ornament{
		{"timber", 1, 3}, {"tool_rack", 3, 2}, {"barrel", 5, 3}, {"cloth_rack", 9, 3}, {"clock", 11, 2}, {"boxes", 12, 3},
		{"tool_rack", 15, 2}, {"cloth_rack", 17, 3}, {"barrel", 19, 3},
		{"front_window", 1, 12}, {"front_window", 3, 12}, {"sign_workshop", 8, 12}, {"front_window", 16, 12}, {"front_window", 18, 12},
	})
}
