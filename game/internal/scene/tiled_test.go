package scene

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/limbic/limbic/internal/session/view"
	"github.com/limbic/limbic/internal/world/tiled"
	"github.com/limbic/limbic/ui/palette"
)

const repository = "../../.."

// drawMapVariable makes the test binary draw a map to its standard output, as
// Ebitengine runs only once in a process, and only on its main thread.
const drawMapVariable = "LIMBIC_TEST_DRAW_MAP"

func TestMain(m *testing.M) {
	path := os.Getenv(drawMapVariable)
	if path == "" {
		os.Exit(m.Run())
	}
	if err := ebiten.RunGame(mapPrinter(path)); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

type mapPrinter string

func (mapPrinter) Layout(width, height int) (int, int) { return width, height }
func (mapPrinter) Draw(*ebiten.Image)                  {}

func (path mapPrinter) Update() error {
	m, err := loadMap(string(path))
	if err != nil {
		return err
	}
	picture := image.NewRGBA(extentOf(m))
	v, canvas := New(&view.Setting{Map: m, Clock: 12 * time.Hour}), newTexture(picture.Rect.Dx(), picture.Rect.Dy())
	v.SetBounds(picture.Rect, 1)
	v.camera.fitted, v.camera.zoom, v.camera.centre = false, 1, middle(picture.Rect)
	// The second frame comes from the kept floor, as nearly all do.
	v.Draw(canvas, Frame{})
	v.Draw(canvas, Frame{})
	canvas.ReadPixels(picture.Pix)
	if err := png.Encode(os.Stdout, picture); err != nil {
		return err
	}
	return ebiten.Termination
}

func loadMap(path string) (*tiled.Map, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	root := filepath.VolumeName(path) + string(filepath.Separator)
	m, problems := tiled.Load(os.DirFS(root), filepath.ToSlash(strings.TrimPrefix(path, root)))
	if m == nil {
		return nil, fmt.Errorf("loading %s: %w", path, problems)
	}
	return m, nil
}

func extentOf(m *tiled.Map) image.Rectangle {
	return image.Rect(0, 0, m.Width*m.TileWidth, m.Height*m.TileHeight)
}

func TestMapsAreDrawnAsTiledDrawsThem(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs Tiled's own program")
	}
	needRasterizer(t)
	display := needDisplay(t)
	t.Run("perspective_walls", func(t *testing.T) {
		path := filepath.Join(repository, "../shared/data/public/tiled/perspective_walls.tmx")
		if _, err := os.Stat(path); err != nil {
			t.Skipf("Tiled's example map is not beside the repository: %v", err)
		}
		compare(t, drawOurs(t, display, path), rasterize(t, path))
	})
	folder := t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(filepath.Join(repository, "internal/world/tiled/testdata"))); err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"flipped", "groups_order", "margin_spacing", "color_key", "collection", "infinite"} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(folder, name+".tmx")
			ours := drawOurs(t, display, path)
			dropShapes(t, path)
			compare(t, ours, rasterize(t, path))
		})
	}
}

func TestOurMapsOpenInTiled(t *testing.T) {
	if testing.Short() {
		t.Skip("it runs Tiled's own program")
	}
	needRasterizer(t)
	paths, err := filepath.Glob(filepath.Join(repository, "maps/*.tmx"))
	if len(paths) == 0 {
		t.Fatalf("found no maps: %v", err)
	}
	for _, path := range paths {
		m, err := loadMap(path)
		if err != nil {
			t.Fatal(err)
		}
		if got := rasterize(t, path).Bounds(); got != extentOf(m) {
			t.Errorf("Tiled draws %s as %v, want %v", path, got, extentOf(m))
		}
	}
}

var objectElement = regexp.MustCompile(`(?s)<object [^>]*/>|<object .*?</object>`)

// dropShapes leaves only tile objects in a map, as Tiled would outline the rest.
func dropShapes(t *testing.T, path string) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = os.WriteFile(path, objectElement.ReplaceAllFunc(data, func(object []byte) []byte {
			if bytes.Contains(object, []byte(" gid=")) {
				return object
			}
			return nil
		}), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// compare lays Tiled's picture on our background. It may be the larger, as
// Tiled draws an infinite map's chunks whole, but then the rest must be clear.
func compare(t *testing.T, ours, theirs image.Image) {
	t.Helper()
	if !ours.Bounds().In(theirs.Bounds()) {
		t.Fatalf("our picture is %v, and Tiled's is %v", ours.Bounds(), theirs.Bounds())
	}
	onBackground := func(picture image.Image) *image.RGBA {
		flat := image.NewRGBA(theirs.Bounds())
		draw.Draw(flat, flat.Rect, image.NewUniform(palette.Background), image.Point{}, draw.Src)
		draw.Draw(flat, flat.Rect, picture, image.Point{}, draw.Over)
		return flat
	}
	// Blending a half-clear pixel rounds differently from one renderer to the next.
	const rounding = 2
	got, want := onBackground(ours), onBackground(theirs)
	drawn, differing, worst, worstAt := 0, 0, 0, image.Point{}
	for at := range pointsOf(want.Rect) {
		a, b := got.RGBAAt(at.X, at.Y), want.RGBAAt(at.X, at.Y)
		gap := int(max(max(a.R, b.R)-min(a.R, b.R), max(a.G, b.G)-min(a.G, b.G), max(a.B, b.B)-min(a.B, b.B)))
		differing += min(gap, 1)
		if gap > worst {
			worst, worstAt = gap, at
		}
		if _, _, _, alpha := theirs.At(at.X, at.Y).RGBA(); alpha > 0 {
			drawn++
		}
	}
	t.Logf("Tiled drew %d pixels; %d differ, by at most %d of 255", drawn, differing, worst)
	if drawn == 0 || worst > rounding {
		t.Errorf("at %v we draw %v, and Tiled %v", worstAt, got.At(worstAt.X, worstAt.Y), want.At(worstAt.X, worstAt.Y))
	}
}

func drawOurs(t *testing.T, display, path string) image.Image {
	t.Helper()
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env, command.Stderr = append(os.Environ(), drawMapVariable+"="+path, "DISPLAY="+display, "WAYLAND_DISPLAY="), &stderr
	// On a busy machine, the threads of Mesa 22.3's software driver can crash any program.
	command.Env = append(command.Env, "LP_NUM_THREADS=0")
	output, err := command.Output()
	if err != nil {
		t.Fatalf("drawing %s: %v\n%s", path, err, &stderr)
	}
	return decode(t, output)
}

func rasterize(t *testing.T, path string) image.Image {
	t.Helper()
	picture := filepath.Join(t.TempDir(), "tiled.png")
	command := exec.CommandContext(t.Context(), "tmxrasterizer", "--no-smoothing", path, picture)
	command.Env = append(os.Environ(), "QT_QPA_PLATFORM=offscreen")
	output, ran := command.CombinedOutput()
	data, read := os.ReadFile(picture)
	if err := errors.Join(ran, read); err != nil {
		t.Fatalf("tmxrasterizer %s: %v\n%s", path, err, output)
	}
	return decode(t, data)
}

func decode(t *testing.T, data []byte) image.Image {
	t.Helper()
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func need(t *testing.T, what string, lack error) {
	t.Helper()
	if lack != nil && os.Getenv("LIMBIC_REQUIRE_DISPLAY") == "1" {
		t.Fatalf("this needs %s: %v", what, lack)
	}
	if lack != nil {
		t.Skipf("this needs %s: %v", what, lack)
	}
}

func needRasterizer(t *testing.T) {
	t.Helper()
	_, err := exec.LookPath("tmxrasterizer")
	need(t, "Tiled", err)
}

func needDisplay(t *testing.T) string {
	t.Helper()
	if display := os.Getenv("DISPLAY"); display != "" {
		return display
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "800x600x24")
	output, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	need(t, "DISPLAY or Xvfb", err)
	t.Cleanup(func() {
		_ = server.Process.Signal(os.Interrupt) // which lets it remove its socket
		_ = server.Wait()
	})
	number, err := bufio.NewReader(output).ReadString('\n')
	need(t, "a display from Xvfb", err)
	return ":" + strings.TrimSpace(number)
}
