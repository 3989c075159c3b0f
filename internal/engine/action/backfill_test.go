package action

import (
	"reflect"
	"testing"
)

func TestAnEmptyTraceTakesEveryNoteOfAnEarlierOne(t *testing.T) {
	earlier, later := Trace{Agent: "Ann"}, Trace{Agent: "Ann"}
	// By reflection, so that a new kind of note cannot be left out.
	for _, note := range reflect.ValueOf(&earlier).Elem().Fields() {
		switch kind := note.Kind(); {
		case kind == reflect.Pointer:
			note.Set(reflect.New(note.Type().Elem()))
		case kind == reflect.Slice:
			note.Set(reflect.MakeSlice(note.Type(), 1, 1))
		case note.IsZero():
			t.Fatalf("give the earlier trace a value for its %s", note.Type())
		}
	}
	want := earlier
	later.Backfill(&earlier)
	if !reflect.DeepEqual(later, want) {
		t.Errorf("got %+v, want %+v", later, want)
	}
}
