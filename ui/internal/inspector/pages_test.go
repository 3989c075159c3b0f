package inspector

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/ui/internal/geom"
	"github.com/limbic/limbic/ui/internal/graph"
	"github.com/limbic/limbic/ui/internal/kit"
	"github.com/limbic/limbic/ui/internal/words"
	"github.com/limbic/limbic/ui/model"
)

func office(t *testing.T, selected string, clicks ...string) *harness {
	t.Helper()
	h := open(t, "office", 2*time.Minute, selected)
	h.click(clicks...)
	return h
}

// shopWithGroup plays the shop until an event's group is running its tree.
func shopWithGroup(t *testing.T) *harness {
	t.Helper()
	h := open(t, "shop", 0, "")
	h.click("tab/Events")
	h.playUntil("a group", func() bool {
		return len(h.state.Event.Groups) > 0 && len(h.state.Event.Groups[0].Tree.Nodes) > 0
	})
	return h
}

func (h *harness) showsCast() {
	h.Helper()
	for _, actor := range h.state.Scene.Actors {
		h.shows(actor.Label + " " + cmp.Or(actor.Emotion, "calm") + " " + actor.Doing)
	}
}

func (h *harness) showsTree(tree *view.Tree) {
	h.Helper()
	if len(tree.Nodes) == 0 {
		h.Fatal("the tree is empty")
	}
	for _, node := range tree.Nodes {
		h.shows(node.Kind)
	}
	for _, role := range tree.Roles {
		h.shows(role.Value)
	}
}

func (h *harness) showsAgentTree() {
	h.Helper()
	var tree view.Tree
	h.state.Session.Tree(h.state.Selected, &tree)
	h.shows(tree.Title)
	h.showsTree(&tree)
}

func (h *harness) answer(question view.Question) view.Explanation {
	h.Helper()
	explanation, err := h.state.Session.Why(question)
	if err != nil {
		h.Fatal(err)
	}
	return explanation
}

// pageTests reach each page by clicks, and compare what it shows with what the session says.
var pageTests = map[string]func(t *testing.T) *harness{
	"cast": func(t *testing.T) *harness {
		h := office(t, "", "tab/Tree")
		h.shows("click someone to see their tree")
		h.showsCast()
		return h
	},
	"overview": func(t *testing.T) *harness {
		h := office(t, "")
		card := h.state.Setting.Card
		h.shows(h.state.Setting.Name, words.Count(len(h.state.Scene.Actors), "person", "people"), card.About, card.Watch[0], card.Try[0])
		h.showsCast()
		h.click("card/hide")
		h.lacks(card.Watch[0])
		return h
	},
	"facts": func(t *testing.T) *harness {
		h := office(t, "Ada")
		room := h.state.Memory.Vertices[slices.IndexFunc(h.state.Memory.Vertices, func(v view.Vertex) bool { return v.Kind == view.KindRoom })]
		h.state.Select(room.ID)
		h.settle()
		h.shows("Facts Why", "name "+room.Name, words.Feeling(room.Opinion, 1)+" Ada")
		return h
	},
	"mind": func(t *testing.T) *harness {
		h := office(t, "", "cast/Ada")
		ada := h.state.Subject
		h.shows("Ada "+ada.Role, words.Capital(ada.Doing), fmt.Sprintf("%.2f productivity", ada.Productivity))
		for axis, ends := range view.Emotions {
			h.shows(fmt.Sprintf("%s %s %.2f", ends[0], ends[1], ada.Mood[axis]))
		}
		h.shows(fmt.Sprintf("WHY THIS? drawn from %d rules", len(h.answer(view.Question{Agent: "Ada"}).Chances)))
		return h
	},
	"Memory and tree": func(t *testing.T) *harness {
		h := office(t, "Ada")
		h.shows(graph.Size(&h.state.Memory))
		h.showsAgentTree()
		return h
	},
	"Decisions": func(t *testing.T) *harness {
		h := open(t, "evacuation", 0, "")
		var table view.Decision
		h.playUntil("a decision", func() bool {
			for _, actor := range h.state.Scene.Actors {
				if h.state.Session.Decision(actor.ID, &table) {
					h.state.Select(actor.ID)
					return true
				}
			}
			return false
		})
		h.shows("Feels " + table.Feeling)
		for _, row := range slices.Concat(table.Emotions, table.Decisions) {
			h.shows(fmt.Sprintf("%s %s %.3g", row.Name, row.Options[0].Name, row.Options[0].Percent))
		}
		return h
	},
	"Learning": func(t *testing.T) *harness {
		h := open(t, "evacuation", 3*time.Minute, "")
		lessons := h.state.Session.Lessons(nil)
		learner := lessons[slices.IndexFunc(lessons, func(l view.Lesson) bool { return len(l.Seen) > 0 })]
		h.state.Select(learner.Agent)
		h.settle()
		h.click("mind/Learning")
		h.shows("that "+learner.Who+" remembers for each move", fmt.Sprint("best ", learner.Fewest), "Q-values")
		for _, move := range learner.Seen {
			h.shows(move.Face + " " + path.Base(move.From) + " → " + path.Base(move.To))
		}
		return h
	},
	"who to ask": func(t *testing.T) *harness {
		h := office(t, "", "tab/Why")
		h.shows("click someone to ask why")
		h.showsCast()
		return h
	},
	"rule to ask about": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Why", "why/not")
		for _, rule := range h.state.Setting.Rules {
			h.shows(rule.Name)
		}
		return h
	},
	"why": func(t *testing.T) *harness {
		h := office(t, "Ada", "why/open")
		why := h.answer(view.Question{Agent: "Ada"})
		h.shows("WHY THIS?", why.Headline, why.Sections[0].Steps[0].Text)
		h.click("why/not", "why/not/NapOnSofa")
		h.shows("WHY NOT? NapOnSofa", h.answer(view.Question{Topic: view.WhyNot, Agent: "Ada", About: "NapOnSofa"}).Headline)
		return h
	},
	"memory": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Memory")
		striking := h.state.MostStriking(1)[0]
		h.shows(graph.Size(&h.state.Memory), graph.Recall(&h.state.Memory), words.Capital(striking.Detail))
		h.click("striking/0")
		h.shows(fmt.Sprintf("WHO KNOWS %d of %d", striking.Knowers, h.state.People()))
		return h
	},
	"origin": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Memory", "striking/0", "why/origin")
		h.shows("WHERE FROM?", h.answer(view.Question{Topic: view.WhyOpinion, Agent: "Ada", About: h.state.Remembered}).Headline)
		return h
	},
	"rumour": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Memory", "striking/0", "deselect")
		h.shows("WHO KNOWS")
		for _, knower := range h.state.Session.Knowers(h.state.Remembered, nil) {
			h.shows(knower.Who + " " + howKnown(knower))
		}
		h.lacks("Where did this come from?")
		return h
	},
	"tree": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Tree")
		h.showsAgentTree()
		trait := h.state.Subject.Traits[0]
		h.shows("ABOUT ADA", trait.Name+" "+trait.Value)
		return h
	},
	"people": func(t *testing.T) *harness {
		h := sociableOffice(t, "", "tab/People")
		h.shows(words.Count(len(h.state.Scene.Actors), "person", "people")+", 3 bonds", "friend 2", "rival 1", "Ada start friend Ben", "Ada start rival Manager")
		h.lacks("Ben start friend Ada")
		return h
	},
	"events": func(t *testing.T) *harness {
		h := shopWithGroup(t)
		event := &h.state.Event
		h.shows(path.Base(event.Name), fmt.Sprint("level ", event.Level), "GROUP "+event.Groups[0].Name)
		h.showsTree(&event.Groups[0].Tree)
		for _, listener := range event.Audience {
			h.find("listener/" + listener.Name)
		}
		h.lacks("Breakpoints")
		return h
	},
	"debug": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Debug")
		for _, kind := range h.state.Setting.Events {
			h.shows(cmp.Or(kind.Label, kind.Name))
		}
		h.shows("Tune rules Breakpoints", "FORCE A RULE", h.state.Setting.Rules[0].Name, h.state.Memory.Vertices[0].Label)
		return h
	},
	"tuning": func(t *testing.T) *harness {
		h := office(t, "", "tab/Debug", "tuning/open")
		rule := h.state.Setting.Tunables[0]
		h.lacks("NUMBERS")
		h.click("tune/" + rule.Name)
		h.shows("NUMBERS " + rule.Name)
		for _, number := range rule.Numbers {
			if number.Before == "" {
				h.shows(fmt.Sprintf("%s %.4g", number.Label, number.Value))
			}
		}
		return h
	},
	"breakpoints": func(t *testing.T) *harness {
		h := office(t, "Ada", "tab/Debug", "breakpoints/open")
		h.shows("None yet.", "with Ada as self")
		h.click("break/rule/Argue")
		h.shows(words.Capital(h.state.Session.Breakpoints()[0].Label))
		h.click("breakpoints/close")
		h.shows("Breakpoints (1)")
		h.click("breakpoints/open", "breakpoint/0/remove")
		h.shows("None yet.")
		return h
	},
}

func TestEachPageShowsWhatTheSessionSays(t *testing.T) {
	for _, p := range append(slices.Clone(pages), castPage) {
		t.Run(p.name, func(t *testing.T) {
			test := pageTests[p.name]
			if test == nil {
				t.Fatal("this page has no entry in pageTests")
			}
			h := test(t)
			if shown := h.inspector.pageOn(h.state.Tab).name; !p.subpage && shown != p.name {
				t.Errorf("the test ended on the page %q", shown)
			}
		})
	}
}

// canvasTests press each canvas's Enlarge button, and return a check of what it then shows.
var canvasTests = map[model.Canvas]func(t *testing.T) (*harness, func()){
	model.MemoryCanvas: func(t *testing.T) (*harness, func()) {
		h := office(t, "Ada", "enlarge/Memory")
		return h, func() { h.shows("Ada's memory", graph.Size(&h.state.Memory), graph.Recall(&h.state.Memory)) }
	},
	model.TreeCanvas: func(t *testing.T) (*harness, func()) {
		h := office(t, "Ada", "enlarge/Tree")
		return h, h.showsAgentTree
	},
	model.WhyCanvas: func(t *testing.T) (*harness, func()) {
		// The enlarged answer must follow the selection on a tab that has no use for it.
		h := office(t, "Ada", "tab/Why", "enlarge/Why", "tab/Debug")
		h.state.Select(h.state.Session.Find("Ben"))
		h.settle()
		why := h.answer(view.Question{Agent: "Ben"})
		return h, func() { h.shows(why.Headline, why.Sections[0].Steps[0].Text) }
	},
	model.PeopleCanvas: func(t *testing.T) (*harness, func()) {
		// Unlike the others, it stays with nobody selected.
		h := sociableOffice(t, "Ada", "tab/People", "enlarge/People", "deselect")
		return h, func() {
			for _, actor := range h.state.Scene.Actors {
				h.shows(actor.Label)
				h.find("enlarged/people/person/" + actor.Name)
			}
		}
	},
	model.GroupCanvas: func(t *testing.T) (*harness, func()) {
		h := shopWithGroup(t)
		h.click("group/0/enlarge")
		return h, func() { h.showsTree(&h.state.Event.Groups[0].Tree) }
	},
}

func TestEachCanvasEnlargesAndCloses(t *testing.T) {
	for _, p := range pages {
		if p.canvas == model.NoCanvas {
			continue
		}
		t.Run(p.name, func(t *testing.T) {
			test := canvasTests[p.canvas]
			if test == nil {
				t.Fatal("this canvas has no entry in canvasTests")
			}
			h, check := test(t)
			if h.state.Enlarged != p.canvas {
				t.Fatalf("%q is enlarged, want %q", h.state.Enlarged, p.canvas)
			}
			// Leave the panel out, since it has much of the same text.
			h.kit.Pass(h.canvas, 1, view.Pointer{}, 0, func() { h.inspector.DrawEnlarged(h.kit, worldArea) })
			check()
			h.click("enlarged/close")
			if h.state.Enlarged != model.NoCanvas {
				t.Errorf("%q is still enlarged", h.state.Enlarged)
			}
		})
	}
}

func TestEveryEntryIsCompleteAndItsOwn(t *testing.T) {
	for i, p := range pages {
		if p.name == "" || p.tab == "" || p.draw == nil {
			t.Errorf("page %d, %q, lacks its name, tab or drawing", i, p.name)
		}
		if (p.canvas == model.NoCanvas) != (p.enlarge == nil) {
			t.Errorf("%q has only one of canvas and enlarge", p.name)
		}
		for _, earlier := range pages[:i] {
			if earlier.name == p.name || p.canvas != model.NoCanvas && earlier.canvas == p.canvas {
				t.Errorf("%q shares its name or canvas with %q", p.name, earlier.name)
			}
		}
	}
}

func TestANewPageIsOneEntry(t *testing.T) {
	h := office(t, "")
	h.inspector.pages = append(slices.Clone(pages), page{
		name: "diary", tab: "Diary", applies: agentSelected, canvas: "diary",
		draw: func(in *Inspector, c *kit.Context, r geom.Rect) {
			in.canvasHeading(c, r.CutTop(26), "diary", "Diary", "a page of "+in.state.Subject.Label)
		},
		enlarge: func(in *Inspector, c *kit.Context, title, _ geom.Rect) {
			c.Label(title, "all pages of "+in.state.Subject.Label, kit.Body)
		},
	})
	h.settle()
	h.click("tab/Diary")
	h.shows("click someone to see their diary")
	h.click("cast/Ben")
	h.shows("a page of Ben")
	h.lacks("all pages of Ben")
	h.click("enlarge/Diary")
	h.shows("all pages of Ben")
	h.click("deselect")
	if h.state.Enlarged != model.NoCanvas {
		t.Error("the diary stays enlarged with nobody selected")
	}
}

// A comparison of State.Tab, or a switch on State.Enlarged, would be a second list of pages to keep in step.
func TestOnlyTheTableChoosesPages(t *testing.T) {
	names, err := filepath.Glob("*.go")
	if err != nil || !slices.Contains(names, "pages.go") {
		t.Fatal("cannot list the package's files:", err)
	}
	isField := func(e ast.Expr, name string) bool {
		selector, ok := e.(*ast.SelectorExpr)
		return ok && selector.Sel.Name == name
	}
	files := token.NewFileSet()
	for _, name := range names {
		if name == "pages.go" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(files, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			chooses := false
			switch n := node.(type) {
			case *ast.BinaryExpr:
				chooses = isField(n.X, "Tab") || isField(n.Y, "Tab")
			case *ast.SwitchStmt:
				chooses = isField(n.Tag, "Tab") || isField(n.Tag, "Enlarged")
			}
			if chooses {
				t.Errorf("%s chooses by the open page; say that in the table in pages.go", files.Position(node.Pos()))
			}
		}
	}
}
