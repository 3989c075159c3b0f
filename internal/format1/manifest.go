package format1

import (
	"encoding/json"
	"errors"
)

// Manifest migrates a save's limbic.json. Format 1 held a single branch, whose lists stood at the top.
func Manifest(data []byte) ([]byte, error) {
	var top map[string]json.RawMessage
	var old struct {
		Format      int
		Checkpoints []struct{ Tick int32 }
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
	top["format"], top["branches"] = json.RawMessage("2"), branches
	return json.Marshal(top)
}
