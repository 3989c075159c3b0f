package savefile

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/klauspost/compress/flate"

	"github.com/limbic/limbic/internal/engine/state"
	"github.com/limbic/limbic/internal/scenario"
	"github.com/limbic/limbic/internal/session/history"
)

// Write writes a player's history, with every branch. The same run gives the same bytes.
func Write(w io.Writer, player *history.Player) error {
	r, err := player.Recording()
	if err != nil {
		return err
	}
	p := packer{numbers: map[*history.Edition]int{}, held: map[string][]entry{}, states: map[*history.Checkpoint]string{}}
	p.manifest = manifest{Format: Format, Seed: r.Seed, Hash: r.Hash, Leftover: r.Leftover, Current: r.Current, Forks: r.Forks, Unrecorded: r.Unrecorded}
	p.edition(r.First)
	for i := range r.Branches {
		p.Branches = append(p.Branches, p.branch(&r.Branches[i]))
	}
	listed, err := json.MarshalIndent(p.manifest, "", " ")
	if err != nil {
		return err
	}
	return pack(w, append([]entry{{manifestName, listed}}, p.entries...))
}

type entry struct {
	name string
	data []byte
}

func pack(w io.Writer, entries []entry) error {
	archive := zip.NewWriter(w)
	var compressor *flate.Writer
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (_ io.WriteCloser, err error) {
		if compressor == nil {
			compressor, err = flate.NewWriter(w, flate.BestSpeed)
		}
		compressor.Reset(w)
		return compressor, err
	})
	size := 0
	for _, e := range entries {
		size += len(e.data)
		if size > largest {
			return fmt.Errorf("it would hold more than %d MB, which is the limit", largest>>20)
		}
		file, err := archive.Create(e.name)
		if err == nil {
			_, err = file.Write(e.data)
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

type packer struct {
	manifest
	entries []entry
	numbers map[*history.Edition]int
	// held lists the versions of each file, which editions share.
	held map[string][]entry
	// states names the entry of each checkpoint, which branches share.
	states map[*history.Checkpoint]string
	// proven is the last edition that was seen to load from its own folder.
	proven *history.Edition
}

func (p *packer) branch(b *history.Branch) branch {
	own := branch{Name: b.Name, Change: b.Change, Parent: b.Parent, From: b.From, End: b.End, Discarded: b.Discarded}
	if b.Discarded {
		return own
	}
	for _, c := range b.Changes {
		listed := change{changeHeader: changeHeader{Tick: c.Tick, Note: c.Note}, command: c.Command}
		if c.Command == nil {
			listed.Edition = p.edition(c.Edition)
		}
		own.Changes = append(own.Changes, listed)
	}
	for _, c := range b.Checkpoints {
		if p.states[c] == "" {
			p.states[c] = fmt.Sprintf("checkpoints/%d", len(p.states))
			p.entries = append(p.entries, entry{p.states[c], c.State})
		}
		own.Checkpoints = append(own.Checkpoints, checkpoint{c.Tick, c.Applied, p.states[c]})
	}
	for _, m := range b.Marks {
		own.Marks = append(own.Marks, mark{state.Ticks(m.At.Seconds()), markKinds[m.Kind], m.Level, m.Text, m.About})
	}
	own.Samples = fmt.Sprintf("samples/%d", len(p.Branches))
	p.entries = append(p.entries, entry{own.Samples, b.Samples.Bytes()})
	return own
}

func (p *packer) edition(e *history.Edition) int {
	if number, packed := p.numbers[e]; packed {
		return number
	}
	number, folder := len(p.Editions), p.folderOf(e)
	own := edition{
		Main: strings.TrimPrefix(e.Source.Path, folder), Files: map[string]string{},
		Settings: e.Settings, Uses: e.ExtensionsUsed, Boxes: e.Source.Boxes,
	}
	if folder == "" {
		own.Root = e.Source.Root
	}
	for _, name := range slices.Sorted(maps.Keys(e.Files)) {
		short, data := strings.TrimPrefix(name, folder), e.Files[name].Data
		i := slices.IndexFunc(p.held[short], func(held entry) bool { return bytes.Equal(held.data, data) })
		if i < 0 {
			fresh := entry{fmt.Sprintf("edition-%d/%s", number, short), data}
			i = len(p.held[short])
			p.held[short] = append(p.held[short], fresh)
			p.entries = append(p.entries, fresh)
		}
		own.Files[short] = p.held[short][i].name
	}
	p.numbers[e] = number
	p.Editions = append(p.Editions, own)
	return number
}

// folderOf gives the start that all of an edition's paths share, so that a save
// does not tell where on a disk it was made. It is empty when the scenario needs its whole paths.
func (p *packer) folderOf(e *history.Edition) string {
	dir := path.Dir(e.Source.Path)
	for name := range e.Files {
		for dir != "." && !strings.HasPrefix(name, dir+"/") {
			dir = path.Dir(dir)
		}
	}
	if dir == "." || e.Source.Root == "" {
		return ""
	}
	folder, files, mentioned := dir+"/", fstest.MapFS{}, false
	for name, file := range e.Files {
		files[strings.TrimPrefix(name, folder)] = file
		changed := p.proven == nil || p.proven.Files[name] != file
		// A path such as ../folder/file breaks once the folder is left off. Only a file that names the folder can have one.
		mentioned = mentioned || changed && bytes.Contains(file.Data, []byte(path.Base(dir)))
	}
	moved := scenario.Source{FS: files, Path: strings.TrimPrefix(e.Source.Path, folder), Saved: true, Boxes: e.Source.Boxes, Extensions: e.Source.Extensions}
	if mentioned || len(e.Settings) > 0 {
		trial := scenario.Load(moved, e.Settings...)
		if trial.Problems.Failed() {
			return ""
		}
	}
	p.proven = e
	return folder
}
