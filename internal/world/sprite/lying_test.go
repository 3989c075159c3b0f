package sprite

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/limbic/limbic/assets"
)

func builtInPerson(t *testing.T, name string) Person {
	t.Helper()
	data, err := assets.Files.ReadFile(PersonPath(name))
	if err != nil {
		t.Fatal(err)
	}
	p, err := DecodePerson(data)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestEveryoneShutsTheirEyesOnThePillow(t *testing.T) {
	const eyeRow = 13
	for _, name := range People() {
		p := builtInPerson(t, name)
		row := func(frame *image.NRGBA) []byte { return frame.Pix[frame.PixOffset(0, eyeRow):][:frame.Stride] }
		if bytes.Equal(row(p.InBed(true)), row(p.InBed(false))) {
			t.Errorf("%s shuts no eyes in row %d", name, eyeRow)
		}
	}
}

func TestASheetWithNoFacesLiesDownToo(t *testing.T) {
	hair := color.NRGBA{R: 200, A: 255}
	p := Person{Image: image.NewNRGBA(image.Rect(0, 0, SheetWidth, SheetHeight))}
	p.Image.SetNRGBA(12, 6, hair)
	p.Image.SetNRGBA(12, 31, softShadow)
	if got := p.InBed(true).NRGBAAt(12, 6); got != hair {
		t.Errorf("in bed the head is %v", got)
	}
	if turned := p.OnSide(true); turned.NRGBAAt(6, 11) != hair || turned.NRGBAAt(31, 11).A != 0 {
		t.Errorf("on its side the head is %v, and the standing shadow %v", turned.NRGBAAt(6, 11), turned.NRGBAAt(31, 11))
	}
}
