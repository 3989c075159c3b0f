package savefile

import (
	"archive/zip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"testing/fstest"

	"github.com/limbic/limbic/internal/base/codec"
	"github.com/limbic/limbic/internal/base/format1"
	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
	"github.com/limbic/limbic/internal/session/view"
)

// unpacker turns the entries of an archive into a recording.
type unpacker struct {
	files map[string]*zip.File
	data  map[string]*fstest.MapFile
	// checkpoints are those read so far, which branches share.
	checkpoints map[checkpoint]*history.Checkpoint
}

func (u *unpacker) entry(name string, most uint64) (*fstest.MapFile, error) {
	f := u.files[name]
	switch {
	case u.data[name] != nil:
		return u.data[name], nil
	case f == nil:
		return nil, fmt.Errorf("%s is missing from it", name)
	case f.UncompressedSize64 > most:
		return nil, fmt.Errorf("%s is larger than %d MB", name, most>>20)
	}
	reader, err := f.Open()
	var data []byte
	if err == nil {
		data, err = io.ReadAll(reader)
	}
	if err != nil {
		return nil, fmt.Errorf("%s in it does not match its checksum", name)
	}
	u.data[name] = &fstest.MapFile{Data: data}
	return u.data[name], nil
}

func (u *unpacker) manifest() (*manifest, error) {
	listed, err := u.entry(manifestName, largestManifest)
	if err != nil {
		return nil, err
	}
	// A later format may give the other keys other shapes.
	var m manifest
	var version struct{ Format int }
	err = json.Unmarshal(listed.Data, &version)
	if err == nil && version.Format > Format {
		return nil, fmt.Errorf("%w: its format is %d, and this release reads up to %d", codec.ErrNewer, version.Format, Format)
	}
	data, err := format1.Manifest(listed.Data)
	if err == nil {
		err = json.Unmarshal(data, &m)
	}
	if err != nil || !m.isValid() {
		return nil, fmt.Errorf("%s in it cannot be read", manifestName)
	}
	return &m, nil
}

func (m *manifest) isValid() bool {
	hasCurrent := m.Current >= 0 && m.Current < len(m.Branches)
	leftoverFits := m.Leftover >= 0 && m.Leftover < view.Tick
	return m.Format == Format && len(m.Editions) > 0 && hasCurrent && leftoverFits
}

func (u *unpacker) recording() (*history.Recording, error) {
	m, err := u.manifest()
	if err != nil {
		return nil, err
	}
	editions := make([]*history.Edition, len(m.Editions))
	for i := range editions {
		editions[i], err = u.edition(&m.Editions[i])
		if err != nil {
			return nil, err
		}
	}
	r := &history.Recording{Seed: m.Seed, Hash: m.Hash, Leftover: m.Leftover, First: editions[0], Current: m.Current, Forks: m.Forks, Unrecorded: m.Unrecorded}
	for i := range m.Branches {
		listed := &m.Branches[i]
		followsParent := listed.Parent >= history.NoParent && listed.Parent < i
		ticksInRange := min(listed.From, listed.End) >= 0 && max(listed.From, listed.End) <= state.LastTick
		if !followsParent || !ticksInRange {
			return nil, errors.New("its branches are out of order")
		}
		b, err := u.branch(listed, editions)
		if err != nil {
			return nil, err
		}
		r.Branches = append(r.Branches, b)
	}
	current := r.Branches[r.Current]
	if n := len(current.Checkpoints); n == 0 || current.Checkpoints[n-1].Tick != current.End {
		return nil, errors.New("it lacks the state at its end")
	}
	return r, nil
}

func (u *unpacker) branch(listed *branch, editions []*history.Edition) (b history.Branch, err error) {
	b = history.Branch{Name: listed.Name, Change: listed.Change, Parent: listed.Parent, From: listed.From, End: listed.End, Discarded: listed.Discarded}
	if b.Discarded {
		return b, nil
	}
	for i := range listed.Changes {
		c, err := listed.Changes[i].read(editions)
		if err != nil {
			return b, err
		}
		if c.Tick < 0 || i > 0 && c.Tick < b.Changes[i-1].Tick {
			return b, errors.New("its changes are out of order")
		}
		b.Changes = append(b.Changes, c)
	}
	for _, own := range listed.Marks {
		kind := view.MarkKind(max(slices.Index(markKinds, own.Kind), 0))
		b.Marks = append(b.Marks, view.Mark{At: state.Time(own.Tick), Kind: kind, Level: own.Level, Text: own.Text, About: own.About})
	}
	b.Checkpoints, err = u.checkpointsOf(listed)
	if err != nil {
		return b, err
	}
	samples, err := u.entry(listed.Samples, largest)
	if err != nil {
		return b, err
	}
	b.Samples, err = history.ReadSamples(samples.Data)
	return b, err
}

func (u *unpacker) edition(e *edition) (_ *history.Edition, err error) {
	files := fstest.MapFS{}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		files[name], err = u.entry(e.Files[name], scenario.LargestFile)
		if err != nil {
			return nil, err
		}
	}
	source := scenario.Source{FS: files, Path: e.Main, Root: e.Root, Saved: true, Boxes: e.Boxes}
	return &history.Edition{Source: source, Files: files, Settings: e.Settings, ExtensionsUsed: e.Uses}, nil
}

func (u *unpacker) checkpointsOf(b *branch) (list []*history.Checkpoint, _ error) {
	last := checkpoint{Tick: -1}
	for _, c := range b.Checkpoints {
		if !c.follows(last) || !c.liesOn(b) {
			return nil, errors.New("its checkpoints are out of order")
		}
		state, err := u.entry(c.Entry, largest)
		if err != nil {
			return nil, err
		}
		if u.checkpoints[c] == nil {
			u.checkpoints[c] = &history.Checkpoint{Moment: history.Moment{Tick: c.Tick, Applied: c.Applied}, State: state.Data}
		}
		list = append(list, u.checkpoints[c])
		last = c
	}
	return list, nil
}

func (c checkpoint) follows(other checkpoint) bool {
	return c.Applied >= other.Applied && (c.Tick > other.Tick || c.Tick == other.Tick && c.Applied > other.Applied)
}

// liesOn reports whether a checkpoint's count of applied changes fits its tick on a branch.
func (c checkpoint) liesOn(b *branch) bool {
	if c.Tick < 0 || c.Tick > b.End || c.Applied > len(b.Changes) {
		return false
	}
	hasHadALaterOne := c.Applied > 0 && b.Changes[c.Applied-1].Tick > c.Tick
	lacksAnEarlierOne := c.Applied < len(b.Changes) && b.Changes[c.Applied].Tick < c.Tick
	return !hasHadALaterOne && !lacksAnEarlierOne
}
