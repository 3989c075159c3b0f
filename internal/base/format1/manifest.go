package format1

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
)

// Manifest migrates a save's limbic.json. Format 1 held a single branch, whose lists stood at the top.
func Manifest(data []byte) ([]byte, error) {
	var top map[string]json.RawMessage
	var old struct {
		Format      int
		Checkpoints []struct{ Tick int32 }
		Editions    []map[string]json.RawMessage
	}
	if json.Unmarshal(data, &old) != nil || old.Format != 1 {
		return data, nil
	}
	if json.Unmarshal(data, &top) != nil || len(old.Checkpoints) == 0 {
		return nil, errors.New("it has no checkpoint")
	}
	type branch struct {
		Name        string          `json:"name"`
		Parent      int             `json:"parent"`
		End         int32           `json:"end"`
		Changes     json.RawMessage `json:"changes"`
		Checkpoints json.RawMessage `json:"checkpoints"`
		Marks       json.RawMessage `json:"marks"`
		Samples     string          `json:"samples"`
	}
	branches, err := json.Marshal([]branch{{
		Name: "Original", Parent: -1, End: old.Checkpoints[len(old.Checkpoints)-1].Tick,
		Changes: top["changes"], Checkpoints: top["checkpoints"], Marks: top["marks"], Samples: "samples",
	}})
	if err != nil {
		return nil, err
	}
	for _, edition := range old.Editions {
		if edition == nil {
			return nil, errors.New("an edition is empty")
		}
		// Its maps keep the walls that they had.
		edition["boxes"] = json.RawMessage("true")
		if err := migrateSettings(edition); err != nil {
			return nil, err
		}
	}
	top["editions"], err = json.Marshal(old.Editions)
	if err != nil {
		return nil, err
	}
	top["format"], top["branches"] = json.RawMessage("2"), branches
	return json.Marshal(top)
}

var (
	setsNothing   = regexp.MustCompile(`^[^=]*=\s*(null|Null|NULL|~)?\s*$`)
	namesAVar     = regexp.MustCompile(`(^|\.)vars\.[^.]*$`)
	namesAnEntry  = regexp.MustCompile(`(^|\.)(things|agents|rules|trees|events|learning)\.[^.]*$`)
	withinAnother = regexp.MustCompile(`^place\.[^.]*\.with\.`)
)

// migrateSettings rewrites the settings with no value. In format 1 they emptied a key, and today they remove it.
func migrateSettings(edition map[string]json.RawMessage) (err error) {
	if edition["settings"] == nil {
		return nil
	}
	var old, settings []string
	if err := json.Unmarshal(edition["settings"], &old); err != nil {
		return err
	}
	for _, setting := range old {
		key, _, _ := strings.Cut(setting, "=")
		switch {
		case !setsNothing.MatchString(setting):
			settings = append(settings, setting)
		case namesAVar.MatchString(key) || withinAnother.MatchString(key):
			settings = append(settings, key+"=null")
		case namesAnEntry.MatchString(key):
			settings = append(settings, key+"={}")
		default:
			// Only a key that is there can be removed.
			settings = append(settings, key+"={}", key+"=null")
		}
	}
	edition["settings"], err = json.Marshal(settings)
	return err
}
