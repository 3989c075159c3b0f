package school

import (
	"fmt"

	"github.com/limbic/limbic/internal/engine/feature/carrying"
	"github.com/limbic/limbic/internal/engine/feature/waiting"

	"github.com/limbic/limbic/bench/fsm"
)

type reactions = [allClear + 1]fsm.ID

func (p *person) beFirefighter() {
	p.reactions = reactions{
		fireIsLow: fetchingOwnExtinguisher, fireIsMedium: seekingExtinguisher, fireIsHigh: orderingOut, fireIsOut: tidying,
	}
	p.learnTidying(goingToSeat, "StationExtinguisher")
	p.learnSitting("FireChair", tidying)
	p.learnBeating()
	p.learnExtinguishing(1)
	p.learnHosing()

	own := p.school.find("StationExtinguisher")
	p.Define(fetchingOwnExtinguisher, after(func() { p.item = own }, p.fetching(run, bringingExtinguisher, closingToBeat)))
	p.Define(bringingExtinguisher, p.closingIn(func() {
		p.decide()
		p.letGo()
		p.Change(closingToBeat)
	}))
	p.begin(tidying)
}

func (p *person) bePoliceman() {
	p.reactions = reactions{
		fireIsLow: seekingTowel, fireIsMedium: seekingExtinguisher, fireIsHigh: goingToGate, fireIsOut: goingToSeat,
	}
	p.learnSitting("PoliceChair", goingToSeat)
	p.learnBeating()
	p.learnSmothering()
	p.learnExtinguishing(3)

	yard := p.school.middleOf("Yard")
	p.Define(goingToGate, p.walking(p.school.place("SchoolGate"), run, p.goTo(guarding)))
	p.Define(guarding, after(func() {
		p.face(yard)
		p.say("Keep back, please!", "Nobody goes in.", "Stay in the yard.")
	}, p.busy(9*second, waiting.Show{Effect: "stop"}, p.goTo(guarding))))
	p.begin(goingToSeat)
}

func (p *person) beTeacher(children ...*person) {
	p.reactions = reactions{
		fireIsLow: warningChildren, fireIsMedium: seekingExtinguisher, fireIsHigh: rallying,
		fireIsOut: callingRoll, allClear: tidying,
	}
	p.learnTidying(goingToBoard, "Bucket", "Towel", "HallExtinguisher", "Hose")
	p.learnPouring()
	p.learnBeating()
	p.learnExtinguishing(2)
	p.learnLeading()

	board, class := p.school.place("Blackboard"), p.school.place("Bench2")
	p.Define(goingToBoard, p.walking(p.school.place("Lesson"), stroll, p.goTo(writing)))
	p.Define(writing, after(func() {
		p.decide()
		carrying.Of(p.world, p.actor).Prop = "chalk"
		p.face(board)
	}, p.busy(4*second, waiting.Show{Pose: "use"}, p.goTo(explaining))))
	p.Define(explaining, after(func() {
		p.face(class)
		p.say("Seven eights are…?", "Who can spell 'necessary'?", "Page forty, please.")
	}, p.busy(6*second, waiting.Show{Pose: "talk"}, p.goTo(tidying))))

	p.Define(callingRoll, after(func() {
		p.say("Is everyone here?")
		for _, child := range children {
			p.school.post.SendAfter(3*second, &child.Machine, nameCalled)
		}
	}, p.busy(7*second, waiting.Show{}, p.goTo(counting))))
	p.Define(counting, p.saying(standing, fmt.Sprintf("That's %d. Well done, all.", len(children))))
	p.begin(tidying)
}

func (p *person) beStudent(teacher *person) {
	p.reactions = reactions{
		fireIsLow: exclaiming, fireIsMedium: followingOut, fireIsHigh: followingOut,
		fireIsOut: awaitingName, allClear: goingToSeat,
	}
	p.learnSitting("Bench2", goingToSeat)
	p.learnChildhood(teacher)
	p.begin(goingToSeat)
}

func (p *person) beMother() {
	p.reactions = reactions{
		fireIsLow: seekingTowel, fireIsMedium: rallying, fireIsHigh: rallying,
		fireIsOut: standing, allClear: callingSon,
	}
	p.learnBeating()
	p.learnSmothering()
	p.learnLeading()

	p.Define(callingSon, p.saying(goingToClass, "Come on, we're late!"))
	p.Define(goingToClass, p.walking(p.school.place("Bench6"), stroll, p.goTo(visiting)))
	p.Define(visiting, p.busy(90*second, waiting.Show{}, p.goTo(goingHome)))
	p.Define(goingHome, after(func() { p.say("Time to go home.") }, p.walking(p.school.place("Home"), stroll, p.goTo(atHome))))
	p.Define(atHome, p.busy(30*second, waiting.Show{}, p.goTo(callingSon)))
	p.begin(callingSon)
}

func (p *person) beSon(mother *person) {
	p.reactions = reactions{
		fireIsLow: exclaiming, fireIsMedium: followingOut, fireIsHigh: followingOut,
		fireIsOut: awaitingName, allClear: taggingAlong,
	}
	p.learnChildhood(mother)

	p.Define(taggingAlong, p.lasting(10*second, p.following(mother, tagAlong, func() bool { return false }, taggingAlong), p.goTo(taggingAlong)))
	p.begin(taggingAlong)
}
