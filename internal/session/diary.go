package session

import (
	"cmp"
	"iter"
	"slices"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/snapshot"
	"github.com/limbic/limbic/internal/session/view"
)

const (
	// diaryEntries is shared out among the blocks, but each keeps at least leastPerBlock.
	diaryEntries  = 1 << 18
	leastPerBlock = 256
	// pageEntries is the length of each page that is not a block's.
	pageEntries = 1024
)

// diary is a longer journal for a repeated scenario, where the engine's own fills up within seconds.
type diary struct {
	blocks []page
	// headlines are the serious events, and general what belongs to no block.
	headlines, general page
	// own has the entries of owner, the agent last asked about. It goes further back than a block's page.
	own   page
	owner string
}

// page is a ring of entries.
type page struct {
	entries []state.Entry
	// oldest is where the next goes, once it is full.
	oldest int
}

func (p *page) add(e *state.Entry, most int) {
	if len(p.entries) < most && p.oldest == 0 {
		p.entries = append(p.entries, *e)
		return
	}
	p.entries[p.oldest] = *e
	p.oldest = (p.oldest + 1) % len(p.entries)
}

// latest lists the entries, newest first.
func (p *page) latest() iter.Seq[*state.Entry] {
	return func(yield func(*state.Entry) bool) {
		for i := len(p.entries) - 1; i >= 0; i-- {
			if !yield(&p.entries[(p.oldest+i)%len(p.entries)]) {
				return
			}
		}
	}
}

func (p *page) forgetAfter(tick int32) {
	inOrder := slices.Concat(p.entries[p.oldest:], p.entries[:p.oldest])
	*p = page{entries: slices.DeleteFunc(inOrder, func(e state.Entry) bool { return e.Time > tick })}
}

func oldestFirst(latest iter.Seq[*state.Entry]) []*state.Entry {
	entries := slices.Collect(latest)
	slices.Reverse(entries)
	return entries
}

// keepDiary starts a diary of the player, from what its engine still has.
func (s *Session) keepDiary() {
	s.diary = diary{}
	for _, e := range oldestFirst(s.player.Engine.World.Journal.Latest()) {
		s.note(*e)
	}
	s.player.Listen = s.note
	// After a rewind, drop what came after the checkpoint. The replay will log it again.
	s.player.OnEngine = func(e *scenario.Engine) {
		d := &s.diary
		for i := range d.blocks {
			d.blocks[i].forgetAfter(e.World.Now)
		}
		for _, p := range []*page{&d.headlines, &d.general, &d.own} {
			p.forgetAfter(e.World.Now)
		}
	}
}

func (s *Session) note(e state.Entry) {
	d, blocks := &s.diary, &s.player.Engine.World.Blocks
	if blocks.Count == 0 {
		return
	}
	if missing := int(blocks.Count) - len(d.blocks); missing > 0 {
		d.blocks = append(d.blocks, make([]page, missing)...)
	}
	if d.owner != "" && (e.Agent == d.owner || e.To == d.owner) {
		d.own.add(&e, pageEntries)
	}
	block, _, placed := blocks.Split(cmp.Or(e.Agent, e.Event))
	most := min(max(diaryEntries/int(blocks.Count), leastPerBlock), state.JournalLength)
	switch {
	case (snapshot.Reader{Engine: s.player.Engine}).IsHeadline(&e):
		d.headlines.add(&e, pageEntries)
	case !placed:
		d.general.add(&e, pageEntries)
	default:
		d.blocks[block].add(&e, most)
		if other, _, ok := blocks.Split(e.To); ok && other != block {
			d.blocks[other].add(&e, most)
		}
	}
}

func (d *diary) block(block int) *page {
	if block < 0 || block >= len(d.blocks) {
		return &page{}
	}
	return &d.blocks[block]
}

// Journal implements view.Session.
func (s *Session) Journal(agent view.ID, limit int, into []view.Line) []view.Line {
	if s.World.Blocks.Count == 0 || agent == 0 {
		return s.Reader.Journal(agent, limit, into)
	}
	d := &s.diary
	if name := s.World.NameOf(state.ID(agent)); name != d.owner {
		d.owner, d.own = name, page{}
		for _, e := range oldestFirst(d.block(int(s.World.BlockOf(state.ID(agent)))).latest()) {
			if e.Agent == name || e.To == name {
				d.own.add(e, pageEntries)
			}
		}
	}
	return s.Lines(d.own.latest(), agent, limit, into)
}

// JournalOf implements view.Session.
func (s *Session) JournalOf(block, limit int, into []view.Line) []view.Line {
	d, start := &s.diary, len(into)
	into = s.Lines(d.general.latest(), 0, limit, into)
	into = s.Lines(d.block(block).latest(), 0, limit, into)
	into = s.headlines(limit, into)
	slices.SortStableFunc(into[start:], func(a, b view.Line) int { return cmp.Compare(a.Time, b.Time) })
	return slices.Delete(into, start, max(len(into)-limit, start))
}

// headlines appends the latest, oldest first, each under the name of its block.
func (s *Session) headlines(limit int, into []view.Line) []view.Line {
	start := len(into)
	for e := range s.diary.headlines.latest() {
		n := len(into)
		if n-start >= limit {
			break
		}
		into = s.Lines(slices.Values([]*state.Entry{e}), 0, 1, into)
		if len(into) > n {
			block, _, _ := s.World.Blocks.Split(e.Event)
			into[n].Text, into[n].Headline = view.BlockName(int(block))+": "+into[n].Text, true
		}
	}
	slices.Reverse(into[start:])
	return into
}
