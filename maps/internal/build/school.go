package main

import (
	"fmt"
	"image"
)

// thing is the identity of something with no tags.
func thing(name, class, label string) identity { return identity{name, class, label, ""} }

// school takes 30 by 14 tiles. Its door is in columns 9 and 10.
func school(p *plan) {
	p.region(identity{name: "School", class: "area", label: "School"}, box(1, 3, 28, 8))
	p.build(shell{[]image.Rectangle{box(0, 0, 7, 11), box(6, 0, 24, 14)}, "facade_brick"}, []room{
		{"Bathroom", "Bathroom", box(1, 3, 5, 5), "blue_tiles", "wall_tiled"},
		{"SchoolHall", "School hall", box(7, 3, 6, 8), "checker", "wall_plaster"},
		{"Classroom", "Classroom", box(14, 3, 15, 8), "planks", "wall_school"},
		{area: box(6, 6, 1, 2), floor: "checker", wall: "wall_plaster"},
		{area: box(13, 8, 1, 2), floor: "checker", wall: "wall_plaster"},
		{area: box(9, 11, 2, 3), floor: "stone"},
	})
	p.repeat("sill_left", box(6, 6, 1, 2))
	p.repeat("sill_right", box(13, 8, 1, 2))
	p.repeat("sill_across", box(9, 13, 2, 1))
	p.lay(rugLayer, "mat", box(9, 10, 2, 1))
	p.spawn("SchoolGate", "school gate", 10, 15, "down")
	furnishBathroom(p)
	furnishSchoolHall(p)
	furnishClassroom(p)
	p.decorate([]ornament{{"front_window", 2, 10}, {"wall_lamp", 8, 13}, {"wall_lamp", 11, 13}, {"sign_school", 12, 13}})
	for x := 17; x < 29; x += 3 {
		p.place("front_window", x, 13, identity{})
	}
}

func furnishBathroom(p *plan) {
	p.decorate([]ornament{{"toilet", 1, 3}, {"toilet", 2, 3}, {"mirror", 4, 2}, {"towel_rail", 5, 2}, {"mop", 1, 7}})
	p.place("basin", 4, 3, thing("Tap", "tap", "tap"))
	p.place("towel", 5, 3, thing("Towel", "towel", "towel"))
}

func furnishSchoolHall(p *plan) {
	p.decorate([]ornament{
		{"lockers", 7, 3}, {"sign_hose", 10, 2}, {"sign_extinguisher", 12, 2}, {"plant_fig", 7, 10}, {"coat_stand", 12, 10},
	})
	p.rug("rug_teal", box(8, 5, 4, 4))
	p.place("alarm_bell", 11, 2, thing("SchoolBell", "bell", "school bell"))
	p.place("hose", 10, 3, thing("Hose", "hose", "hose"))
	p.place("floor_extinguisher", 12, 3, thing("HallExtinguisher", "extinguisher", "hall extinguisher"))
}

func furnishClassroom(p *plan) {
	p.place("blackboard", 16, 2, thing("Blackboard", "blackboard", "blackboard"))
	p.spawn("Lesson", "front of the class", 18, 3, "down")
	for i := range 6 {
		x, y := 16+i%3*2, 6+i/3*3
		p.place("school_desk", x, y-1, identity{})
		p.place("bench", x, y, identity{fmt.Sprint("Bench", i+1), "bench", fmt.Sprint("bench ", i+1), "seat"})
	}
	p.place("bucket", 14, 4, thing("Bucket", "bucket", "bucket"))
	p.place("bin", 25, 7, thing("WasteBin", "bin", "waste bin"))
	for _, x := range []int{22, 25} {
		p.place("window", x, 2, identity{})
		p.lay(lightLayer, "sunlight", box(x, 3, 3, 2))
	}
	p.decorate([]ornament{
		{"drawings", 14, 2}, {"clock", 21, 2}, {"globe", 21, 3}, {"calendar", 24, 2}, {"bookshelf", 27, 3}, {"toy_box", 28, 10},
	})
}

// schoolYard takes 14 by 6 tiles, and has a fence in the row below them.
func schoolYard(p *plan) {
	p.region(identity{name: "Yard", class: "room", label: "Yard"}, box(0, 0, 14, 6))
	p.rug("playground", box(0, 0, 10, 6))
	p.lay(lightLayer, "hopscotch", box(1, 3, 4, 2))
	p.decorate([]ornament{{"swing", 10, 2}, {"sandpit", 11, 5}, {"football", 8, 4}})
	for x := range 14 {
		p.place("fence", x, 6, identity{})
	}
}
