// Package lists is the functions that give lists of people, things and deeds, and those that ask something of a list.
package lists

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/expr"
	"github.com/limbic/limbic/internal/engine/lang"
)

// Feature is what the engine registers.
var Feature = action.Feature{Functions: map[string]lang.Function{
	"agents":   {Usage: "agents() or agents(place)", About: "Those present in the block, or in a room or area.", Most: 1, Compile: agentsIn},
	"things":   {Usage: `things("type") or things("type", "tag", "!tag")`, About: "The things of a type that exist.", Fewest: 1, Most: 9, Compile: things},
	"watchers": {Usage: "watchers() or watchers(who)", About: "The others who see someone now, nearest first.", Most: 1, Compile: watchers},
	"deeds":    {Usage: `deeds("Rule")`, About: "The deeds of a rule that self remembers, oldest first.", Fewest: 1, Most: 1, Compile: deeds},

	"len":    {Usage: "len(list) or len(role)", About: "How many there are.", Fewest: 1, Most: 1, TakesList: true, Compile: length},
	"count":  over("count(list, test)", "For how many items the test holds, with it for each.", expr.Bool, expr.Number, count),
	"any":    over("any(list, test)", "Whether the test holds for some item, with it for each.", expr.Bool, expr.Bool, anyOf),
	"all":    over("all(list, test)", "Whether the test holds for every item, with it for each.", expr.Bool, expr.Bool, allOf),
	"filter": over("filter(list, test)", "The items for which the test holds, with it for each.", expr.Bool, expr.List, filter),
	"sum":    over("sum(list, number)", "The sum over the items, with it for each.", expr.Number, expr.Number, sum),
	"best":   over("best(list, number)", "The item with the highest number, with it for each, or nil.", expr.Number, expr.Any, best),
}}

// over makes a function that runs a term of one kind on the items of a list, and gives a result of another.
// The term may give nil, as for someone who lacks a var.
func over(usage, about string, takes, gives expr.Kind, reduce func(env expr.Env, list expr.Value, term *expr.Term) expr.Value) lang.Function {
	compile := func(s lang.Scope, args []expr.Term) (expr.Term, error) {
		list, listErr := asList(s, args[0])
		term, termErr := args[1].ExpectOrNil(takes)
		whole := expr.Map(list, gives, func(env expr.Env, v expr.Value) expr.Value { return reduce(env, v, &term) })
		return lang.Limited(whole, usage+": "+args[0].Source+", "+args[1].Source), cmp.Or(listErr, termErr)
	}
	return lang.Function{Usage: usage, About: about, Fewest: 2, Most: 2, TakesList: true, Compile: compile}
}

// asList checks that a term is a list. A role stands for the list of those who are cast in it.
func asList(s lang.Scope, term expr.Term) (expr.Term, error) {
	// The outermost local of a name is the whole role.
	i := slices.IndexFunc(s.Locals, func(l lang.Local) bool { return l.Name == term.Source && l.Members > 0 })
	if i < 0 && term.Kind != expr.List {
		return term, fmt.Errorf("%s is no list, such as agents() or items(self), and no role", term.Source)
	}
	if i < 0 {
		return term, nil
	}
	role := s.Locals[i]
	return lang.ListTerm(nothing, func(f *lang.Frame, _ expr.Value) {
		for _, member := range f.Slots[role.Slot : role.Slot+role.Members] {
			if member.Kind != expr.Nil {
				f.Lists().Add(member)
			}
		}
	}), nil
}

// nothing is the argument of a list that has none.
var nothing = expr.Constant(expr.Value{})

func length(s lang.Scope, args []expr.Term) (expr.Term, error) {
	list, err := asList(s, args[0])
	return expr.Map(list, expr.Number, func(env expr.Env, v expr.Value) expr.Value {
		defer env.Lists().Drop(v)
		return expr.NumberOf(float64(len(env.Lists().Items(v))))
	}), err
}

func filter(env expr.Env, list expr.Value, test *expr.Term) expr.Value {
	return env.Lists().Filter(env, list, test)
}

func count(env expr.Env, list expr.Value, test *expr.Term) expr.Value {
	n := 0.0
	failure := env.Lists().Each(env, list, test, func(_, result expr.Value) bool {
		if result.True() {
			n++
		}
		return true
	})
	return cmp.Or(failure, expr.NumberOf(n))
}

func anyOf(env expr.Env, list expr.Value, test *expr.Term) expr.Value {
	found := false
	failure := env.Lists().Each(env, list, test, func(_, result expr.Value) bool {
		found = result.True()
		return !found
	})
	return cmp.Or(failure, expr.BoolOf(found))
}

func allOf(env expr.Env, list expr.Value, test *expr.Term) expr.Value {
	holds := true
	failure := env.Lists().Each(env, list, test, func(_, result expr.Value) bool {
		holds = result.True()
		return holds
	})
	return cmp.Or(failure, expr.BoolOf(holds))
}

func sum(env expr.Env, list expr.Value, number *expr.Term) expr.Value {
	total := 0.0
	failure := env.Lists().Each(env, list, number, func(_, result expr.Value) bool {
		total += result.Num
		return true
	})
	return cmp.Or(failure, expr.NumberOf(total))
}

// best gives the first of equals, so that a step which asks on every tick keeps to one.
func best(env expr.Env, list expr.Value, number *expr.Term) expr.Value {
	var winner expr.Value
	highest := math.Inf(-1)
	failure := env.Lists().Each(env, list, number, func(item, result expr.Value) bool {
		if result.Kind == expr.Number && result.Num > highest {
			winner, highest = item, result.Num
		}
		return true
	})
	return cmp.Or(failure, winner)
}
