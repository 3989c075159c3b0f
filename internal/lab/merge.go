package lab

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"strconv"
	"strings"
)

// Merge judges a batch from the shards in some folders. Every shard must be there, once and finished.
func Merge(dirs []string) (*Results, error) {
	var first *kept
	var trouble []error
	runs, shards := Runs{}, map[int]string{}
	for _, dir := range dirs {
		names, err := runFiles(dir)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		} else if len(names) == 0 {
			return nil, fmt.Errorf("%s has no shards: name the folder that limbic lab was given with --out", dir)
		}
		for _, name := range names {
			k, err := readRuns(name, true)
			if err != nil {
				return nil, err
			}
			first = cmp.Or(first, k)
			switch {
			case k.Plan.Fingerprint != first.Plan.Fingerprint || k.Shard.Of != first.Shard.Of || !reflect.DeepEqual(k.Plan.Points, first.Plan.Points) || k.Plan.Seeds != first.Plan.Seeds:
				trouble = append(trouble, fmt.Errorf("%s is of another batch than %s: %s", name, first.name, k.differs(&first.header)))
				continue
			case shards[k.Shard.Number] != "":
				trouble = append(trouble, fmt.Errorf("shard %v is there twice: in %s and in %s", k.Shard, shards[k.Shard.Number], name))
			case k.left() > 0:
				trouble = append(trouble, fmt.Errorf("shard %v is unfinished, with %d of its runs to go; run it again, and it goes on from %s", k.Shard, k.left(), name))
			}
			shards[k.Shard.Number] = name
			maps.Copy(runs, k.runs)
		}
	}
	if missing := missingOf(shards, first.Shard.Of); missing != "" {
		trouble = append(trouble, fmt.Errorf("of %d shards, these are missing: %s", first.Shard.Of, missing))
	}
	if len(trouble) > 0 {
		return nil, errors.Join(trouble...)
	}
	return first.Plan.Judge(runs), nil
}

// missingOf lists numbers as schedulers take them, such as "2,5-7".
func missingOf(shards map[int]string, n int) string {
	var parts []string
	for from := 1; from <= n; from++ {
		if shards[from] != "" {
			continue
		}
		part := strconv.Itoa(from)
		to := from
		for to < n && shards[to+1] == "" {
			to++
		}
		if to > from {
			part, from = fmt.Sprintf("%d-%d", from, to), to
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ",")
}
