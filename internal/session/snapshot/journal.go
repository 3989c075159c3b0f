package snapshot

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/limbic/limbic/internal/world/grid"

	"github.com/limbic/limbic/internal/engine/action"
	"github.com/limbic/limbic/internal/engine/event"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/session/view"
)

// Journal implements view.Session.
func (v Reader) Journal(agent view.ID, limit int, into []view.Line) []view.Line {
	return v.Lines(v.World.Journal.Latest(), agent, limit, into)
}

// Lines is Journal for any entries, which come newest first.
func (v Reader) Lines(entries iter.Seq[*state.Entry], agent view.ID, limit int, into []view.Line) []view.Line {
	start, name := len(into), v.World.NameOf(state.ID(agent))
	for entry := range entries {
		if len(into)-start >= limit {
			break
		}
		wanted := !isDetail(entry)
		if agent != 0 {
			wanted = entry.Agent == name || entry.To == name || entry.From == name
		}
		if !wanted {
			continue
		}
		if sentence := v.sentence(entry); sentence != "" {
			into = append(into, view.Line{
				Time: state.Time(entry.Time), Kind: entry.Kind, Text: Capital(sentence), About: v.selectable(entry), Lie: entry.Lie, Slip: entry.Slip,
			})
		}
	}
	slices.Reverse(into[start:])
	return into
}

// selectable gives what a click on an entry selects: its agent, else what it is about, else nothing.
func (v Reader) selectable(e *state.Entry) view.ID {
	for _, name := range [...]string{e.Agent, e.About} {
		if id := v.Find(name); v.World.Exists(id) {
			return view.ID(id)
		}
	}
	return 0
}

// Sentence words any entry, even one that the journal leaves out.
func (v Reader) Sentence(e *state.Entry) string {
	if sentence := v.sentence(e); sentence != "" {
		return Capital(sentence)
	}
	return "The " + action.Spaced(e.Event) + " is now: " + e.State
}

// isDetail reports whether an entry is too frequent for everyone's journal, and so shows only in an agent's own.
func isDetail(e *state.Entry) bool {
	return e.Kind == "done" || e.Kind == "enter" || e.Kind == "read" || e.Kind == "fail" && e.Reason != ""
}

func (v Reader) sentence(e *state.Entry) string {
	doing := e.Text
	if e.Text == e.Rule {
		doing = "doing " + state.Short(e.Rule)
	}
	who, to := state.Short(e.Agent), state.Short(e.To)
	switch e.Kind {
	case "say":
		return who + ": “" + e.Text + "”"
	case "decide":
		return who + " is " + doing
	case "done":
		return who + " is done " + doing
	case "fail":
		if e.Reason != "" {
			return who + " stops " + doing + ", because of " + v.Interrupter(e.Reason)
		}
		return who + " has no luck " + doing
	case "enter":
		return who + " enters " + v.the(v.Find(e.Room))
	case "tell":
		return tellSentence(e)
	case "ask":
		if e.Text == "" {
			return who + " asks " + to + " for news"
		}
		return who + " asks " + to + " about " + e.Text
	case "plan":
		return v.planSentence(e)
	case "read":
		return who + " reads " + v.the(v.Find(e.About))
	case "make":
		return v.changeSentence(e, "makes", "appears")
	case "remove":
		return v.changeSentence(e, "removes", "vanishes")
	case "give":
		return v.giveSentence(e)
	case "lock", "unlock":
		return v.lockSentence(e)
	case "bond":
		return bondSentence(e)
	case "prime":
		_, value, _ := strings.Cut(e.Text, ": ")
		return who + " takes on the role of " + value
	case "cast":
		return who + " joins " + v.part(e)
	case "group":
		return groupSentence(e)
	case "choose":
		return who + ", feeling " + e.State + ", decides on " + action.Spaced(e.Text)
	case "face":
		return who + " " + e.Text + "s as " + to + " goes from " + state.Short(e.About) + " to " + state.Short(e.Room)
	case "surprise":
		return who + " is surprised that " + v.the(v.Find(e.About)) + " is gone"
	case "stuck":
		if e.Reason != "" {
			return who + " is stuck " + doing + ": " + e.Reason
		}
		return who + " is stuck " + doing
	case "blocked":
		return who + " finds that " + e.Reason
	case "event":
		return v.eventSentence(e)
	}
	return e.Text
}

func tellSentence(e *state.Entry) string {
	to, tells := state.Short(e.To), " tells "
	switch {
	case e.Lie:
		tells = " lies to "
	case e.Slip:
		tells = " misremembers, and tells "
	}
	sentence := state.Short(e.Agent) + tells + to + " about " + e.Text
	switch e.State {
	case "convinced":
		return sentence + ", and " + to + " is convinced"
	case "doubted":
		return sentence + ", but " + to + " does not believe it"
	case "caught":
		return sentence + ", but " + to + " knows better"
	}
	return sentence
}

func (v Reader) planSentence(e *state.Entry) string {
	what := "the " + action.Spaced(e.Event)
	where := " in " + v.World.PlaceWords(v.World.Entity(cmp.Or(v.Find(e.Room), v.World.Rooms[grid.Outside]))) + " " + e.Text
	if e.Agent == "" {
		return what + " is planned" + where
	}
	return state.Short(e.Agent) + " plans " + what + where
}

// changeSentence words a making or a removal: as what someone does, or else as what happens to it.
func (v Reader) changeSentence(e *state.Entry, does, happens string) string {
	what, place := v.the(v.Find(e.About)), ""
	if label, isCommon := strings.CutPrefix(what, "the "); isCommon && e.Kind == "make" {
		what = "a new " + label
	}
	if room := v.Find(e.Room); room != 0 {
		place = " in " + v.World.PlaceWords(v.World.Entity(room))
	}
	if e.To != "" && e.To != e.Agent {
		return state.Short(e.To) + " gets " + what + place
	}
	if e.Agent == "" || e.Agent == e.About {
		return what + " " + happens + place
	}
	return state.Short(e.Agent) + " " + does + " " + what + place
}

func (v Reader) giveSentence(e *state.Entry) string {
	from, to := v.the(v.Find(e.From)), v.the(v.Find(e.To))
	switch e.Agent {
	case e.From:
		return from + " gives " + e.Text + " to " + to
	case e.To:
		return to + " takes " + e.Text + " from " + from
	case "":
		return to + " gets " + e.Text + " from " + from
	}
	return state.Short(e.Agent) + " passes " + e.Text + " from " + from + " to " + to
}

func (v Reader) lockSentence(e *state.Entry) string {
	door := v.the(v.Find(e.About))
	if e.Agent == "" {
		return door + " is " + e.Kind + "ed"
	}
	return state.Short(e.Agent) + " " + e.Kind + "s " + door
}

func bondSentence(e *state.Entry) string {
	is := " is now "
	if e.State == "end" {
		is = " is no longer "
	}
	return state.Short(e.To) + is + state.Short(e.Agent) + "'s " + action.Spaced(e.Text)
}

// part words the group that someone is cast in, and their role when it says more than their name.
func (v Reader) part(e *state.Entry) string {
	group, role := e.Event, ""
	if kind := v.Events.Index(e.Event); kind >= 0 {
		found := 0
		for _, g := range v.Events.Kinds[kind].Groups {
			if i := slices.IndexFunc(g.Roles, func(r event.Role) bool { return r.Name == e.Text }); i >= 0 {
				group, found = g.Name, found+1
				if g.Roles[i].Most == 1 && !strings.EqualFold(e.Text, state.Short(e.Agent)) {
					role = " as the " + action.Spaced(e.Text)
				}
			}
		}
		if found > 1 {
			group = e.Event // the entry does not say which
		}
	}
	return "the " + action.Spaced(group) + role
}

// groupSentence does not say which step failed, since the group's tree shows that.
func groupSentence(e *state.Entry) string {
	subject := "the " + action.Spaced(e.Text)
	switch {
	case e.State == "waiting":
		return subject + " " + e.Reason
	case e.State == "failed" && strings.HasPrefix(e.Reason, event.Interrupted):
		return subject + " breaks up"
	case e.State == "failed":
		return subject + " comes to nothing"
	}
	return ""
}

// Interrupter words the agent or event that interrupted a run.
func (v Reader) Interrupter(name string) string {
	if v.Events.Index(name) >= 0 {
		return "the " + action.Spaced(name)
	}
	return state.Short(name)
}

// eventSentence prefers the scenario's own news. An event that has news is silent in the states that have none.
func (v Reader) eventSentence(e *state.Entry) string {
	subject, kind := "the "+action.Spaced(e.Event), v.Events.Index(e.Event)
	switch {
	case e.Text != "":
		return e.Text
	case e.Reason != "":
		return subject + " is off"
	case kind >= 0 && slices.ContainsFunc(v.Events.Kinds[kind].States, func(s event.State) bool { return s.News != nil }):
		return ""
	case e.State == "start" && e.About != "":
		return subject + " starts at " + v.the(v.Find(e.About))
	case e.State == "start":
		return subject + " starts"
	case e.State == "end":
		return subject + " is over"
	}
	return subject + " is now: " + e.State
}

// Capital puts the first letter of a text in upper case.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// IsHeadline reports whether an entry tells of a serious event's new state, or of its end.
func (v Reader) IsHeadline(e *state.Entry) bool {
	if e.Kind != "event" {
		return false
	}
	kind := v.Events.Index(e.Event)
	return kind >= 0 && slices.ContainsFunc(v.Events.Kinds[kind].States, func(s event.State) bool { return view.Serious(int(s.Level), s.Effect) })
}
