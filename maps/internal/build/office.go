package main

import (
	"fmt"
	"image"
)

// officeFloor is the office alone, with its door shut.
func officeFloor(tiles tilesets) *plan {
	p := newPlan(tiles, 36, 22)
	office(p, shell{parts: []image.Rectangle{p.bounds}})
	p.place("door", 21, 2, identity{})
	return p
}

// officeBuilding takes 36 by 24 tiles. Its door is at the top, in columns 21 and 22.
func officeBuilding(p *plan) {
	p.region(thing("Office", "area", "Office"), box(1, 3, 34, 18))
	office(p, shell{[]image.Rectangle{box(0, 0, 36, 24)}, "facade_stone"}, room{area: box(21, 0, 2, 3), floor: "stone"})
	p.repeat("sill_across", box(21, 2, 2, 1))
	p.place("sign_office", 16, 23, identity{})
	for x := 1; x < 16; x += 3 {
		p.decorate([]ornament{{"front_window", x, 23}, {"front_window", 34 - x, 23}})
	}
}

func office(p *plan, s shell, outerDoors ...room) {
	p.build(s, append([]room{
		{"Workspace", "A  Workspace", box(1, 3, 19, 9), "carpet", "wall_plaster"},
		{"Kitchen", "B  Kitchen", box(26, 3, 9, 9), "checker", "wall_tiled"},
		{"Facilities", "C  Facilities", box(26, 15, 9, 6), "planks", "wall_brick"},
		{"ManagerRoom", "D  Manager", box(1, 15, 8, 6), "parquet", "wall_panelled"},
		{"MeetingRoom", "E  Meeting room", box(10, 15, 15, 6), "green_carpet", "wall_slatted"},
		{"Hall", "F  Hall", box(21, 3, 4, 9), "stone", "wall_striped"},
		{area: box(20, 7, 1, 2), floor: "stone", wall: "wall_striped"},
		{area: box(25, 7, 1, 2), floor: "stone", wall: "wall_striped"},
		{area: box(21, 12, 2, 3), floor: "stone"},
		{area: box(27, 12, 2, 3), floor: "planks"},
		{area: box(7, 12, 1, 3), floor: "parquet"},
	}, outerDoors...))
	p.repeat("sill_across", box(21, 14, 2, 1), box(27, 11, 2, 1), box(7, 11, 1, 1))
	p.repeat("sill_left", box(20, 7, 1, 2))
	p.repeat("sill_right", box(25, 7, 1, 2))
	furnishWorkspace(p)
	furnishHall(p)
	furnishKitchen(p)
	furnishFacilities(p)
	furnishManagerRoom(p)
	furnishMeetingRoom(p)
}

// workstation is a desk three tiles wide whose owner sits behind it, facing
// the viewer, with the phone in reach.
func workstation(p *plan, n int, desk, chair string, x, y int) {
	p.place(chair, x+1, y-1, identity{fmt.Sprint("Chair", n), "chair", fmt.Sprint("chair ", n), "seat,desk"})
	p.place(desk, x, y, identity{fmt.Sprint("Desk", n), "desk", fmt.Sprint("desk ", n), ""})
	p.place("phone", x+1, y, identity{fmt.Sprint("Phone", n), "phone", fmt.Sprint("phone ", n), ""})
}

func plant(p *plan, n int, kind string, x, y int) {
	p.place("plant_"+kind, x, y, identity{fmt.Sprint("Plant", n), "plant", "plant", ""})
}

func furnishWorkspace(p *plan) {
	for i := range 8 {
		workstation(p, i+1, fmt.Sprint("desk_", i+1), "office_chair_down", 16-i/2*4, 6+i%2*4)
	}
	for i := range 4 {
		p.place("window", 4+i*4, 2, identity{fmt.Sprint("Window", i+1), "window", "window", ""})
		p.lay(lightLayer, "sunlight", box(4+i*4, 3, 3, 2))
	}
	p.place("printer", 1, 7, identity{"BackPrinter", "printer", "back printer", "machine"})
	p.place("water_cooler", 19, 3, identity{"WaterCooler", "water_cooler", "water cooler", ""})
	for i := range 2 {
		p.place("cabinet", 1+i, 3, identity{fmt.Sprint("Cabinet", i+1), "cabinet", "filing cabinet", ""})
	}
	plant(p, 1, "fig", 3, 3)
	plant(p, 2, "palm", 15, 3)
	p.decorate([]ornament{
		{"calendar", 7, 2}, {"clock", 14, 2}, {"poster_peak", 18, 2}, {"bookshelf", 10, 3},
		{"boxes", 1, 9}, {"bin", 1, 5}, {"bin", 19, 11}, {"poster_music", 2, 2},
	})
}

func furnishHall(p *plan) {
	p.place("notice_board", 23, 2, identity{"NoticeBoard", "notice_board", "notice board", ""})
	p.place("printer", 23, 10, identity{"HallPrinter", "printer", "hall printer", "machine"})
	p.spawn("Entrance", "", 22, 3, "")
	p.lay(rugLayer, "mat", box(21, 3, 2, 1))
	p.rug("rug_red", box(22, 5, 2, 4))
	p.decorate([]ornament{{"extinguisher", 20, 6}, {"coat_stand", 24, 5}})
}

func furnishKitchen(p *plan) {
	p.place("coffee_machine", 27, 3, identity{"CoffeeMachine", "coffee_machine", "coffee machine", ""})
	p.place("sink", 29, 3, identity{"Sink", "sink", "sink", ""})
	p.place("stove", 32, 3, identity{"Stove", "stove", "stove", ""})
	p.place("fridge", 34, 3, identity{"Fridge", "fridge", "fridge", ""})
	p.place("table", 30, 8, identity{"KitchenTable", "table", "kitchen table", ""})
	for i, chair := range []struct {
		facing string
		x, y   int
	}{{"down", 30, 6}, {"down", 32, 6}, {"right", 29, 8}, {"left", 33, 8}, {"up", 30, 9}, {"up", 32, 9}} {
		p.chair("wooden", chair.facing, chair.x, chair.y,
			identity{fmt.Sprint("KitchenChair", i+1), "chair", "kitchen chair", "seat,dining"})
	}
	plant(p, 3, "snake", 34, 11)
	p.decorate([]ornament{
		{"cupboard", 26, 2}, {"cupboard", 27, 2}, {"cupboard", 28, 2}, {"spice_shelf", 29, 2}, {"cupboard", 31, 2}, {"clock", 32, 2}, {"cupboard", 33, 2},
		{"counter_mugs", 26, 3}, {"counter_cake", 28, 3}, {"counter_bread", 31, 3}, {"counter_microwave", 33, 3}, {"bin", 26, 11},
	})
}

func furnishFacilities(p *plan) {
	p.place("vending_machine", 33, 15, identity{"VendingMachine", "vending_machine", "vending machine", ""})
	p.place("sofa_left", 30, 16, identity{"Sofa1", "sofa", "sofa", "seat,soft"})
	p.place("sofa_right", 31, 16, identity{"Sofa2", "sofa", "sofa", "seat,soft"})
	plant(p, 4, "palm", 26, 15)
	p.rug("rug_teal", box(29, 17, 4, 3))
	p.decorate([]ornament{
		{"dartboard", 26, 14}, {"painting_hills", 30, 14}, {"poster_music", 32, 14},
		{"sofa_end_left", 29, 16}, {"sofa_end_right", 32, 16}, {"low_table", 30, 18}, {"table_football", 33, 20},
	})
}

func furnishManagerRoom(p *plan) {
	workstation(p, 9, "desk_grand", "leather_chair_down", 3, 17)
	p.chair("padded", "up", 4, 19, identity{"GuestChair", "chair", "guest chair", "seat,guest"})
	plant(p, 5, "fig", 8, 20)
	p.rug("rug_red", box(2, 16, 5, 4))
	p.decorate([]ornament{{"painting", 3, 14}, {"diploma", 5, 14}, {"clock", 6, 14}, {"bookshelf_dark", 1, 15}, {"globe", 8, 16}})
}

func furnishMeetingRoom(p *plan) {
	p.place("whiteboard", 14, 14, identity{"Whiteboard", "whiteboard", "whiteboard", ""})
	p.spawn("Lectern", "", 18, 15, "")
	for i := range 10 {
		x, y := 12+i%5*2+i/5, 17+i/5*2
		p.chair("padded", "up", x, y, identity{fmt.Sprint("MeetingChair", i+1), "chair", "meeting chair", "seat,meeting"})
	}
	p.rug("rug_sage", box(11, 16, 12, 5))
	plant(p, 6, "fig", 10, 15)
	p.decorate([]ornament{
		{"screen", 11, 14}, {"clock", 19, 14}, {"calendar", 24, 14},
		{"flip_chart", 13, 15}, {"aquarium", 23, 15}, {"sideboard", 23, 20},
	})
}
