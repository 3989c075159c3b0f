package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strconv"

	"github.com/klauspost/compress/zstd"
	gotiled "github.com/lafriks/go-tiled"

	"github.com/limbic/limbic/internal/base/problem"
)

// decodeTiles gives the gids in content, which is data or one of its chunks, or
// nil. The content is checked and unpacked first: go-tiled skips whatever is
// not a digit in CSV, knows no zstd, and unpacks without limit.
func (l *loader) decodeTiles(layer string, data, content *element, size image.Point) []uint32 {
	plain := &element{name: "data", text: content.text}
	want, found := size.X*size.Y, 0
	at := content.pos
	var err error
	encoding := data.attr("encoding")
	switch encoding {
	case "":
		plain.children = content.all("tile")
		found = len(plain.children)
	case "csv":
		var offset int
		found, offset, err = scanCSV(content.text, math.MaxInt)
		if err != nil {
			at = advance(content.textPos, content.text[:offset])
		}
	case "base64":
		var raw []byte
		raw, err = unpack(content.text, data.attr("compression"), 4*want)
		found = len(raw) / 4
		plain.text = base64.StdEncoding.AppendEncode(nil, raw)
	default:
		err = fmt.Errorf("the encoding %s is neither csv nor base64", quote(encoding))
	}
	if err != nil {
		l.errorf(at, "cannot read the tile data of layer %s: %v", quote(layer), err)
		return nil
	}
	if found != want {
		l.errorf(at, "the data of layer %s has %d tiles, but needs %d to fill %d×%d", quote(layer), found, want, size.X, size.Y)
		return nil
	}
	plain.add("encoding", encoding)
	return l.decodePlain(&element{name: "layer", children: []*element{plain}, pos: at}, size)
}

// decodePlain has go-tiled decode a layer against one endless tileset, in which
// a tile's id is its gid. The palette knows the real tilesets.
func (l *loader) decodePlain(e *element, size image.Point) []uint32 {
	var layer gotiled.Layer
	if err := l.decode(e, &layer); err != nil {
		return nil
	}
	frame := &gotiled.Map{Width: size.X, Height: size.Y, Tilesets: []*gotiled.Tileset{{SourceLoaded: true}}}
	if err := layer.DecodeLayer(frame); err != nil {
		l.errorf(e.pos, "cannot read the tile data: %v", err)
		return nil
	}
	gids := make([]uint32, len(layer.Tiles))
	for i, tile := range layer.Tiles {
		gids[i] = tile.ID
		if tile.HorizontalFlip {
			gids[i] |= flipX
		}
		if tile.VerticalFlip {
			gids[i] |= flipY
		}
		if tile.DiagonalFlip {
			gids[i] |= flipDiagonal
		}
	}
	return gids
}

func holdsTiles(data *element) bool {
	return len(bytes.TrimSpace(data.text)) > 0 || data.child("tile") != nil
}

// scanCSV counts the tile numbers in text. It stops at a wrong one, or at the one
// with the index until, and gives its offset.
func scanCSV(text []byte, until int) (count, offset int, err error) {
	separates := func(b byte) bool { return b == ',' || b <= ' ' }
	for offset < len(text) {
		if separates(text[offset]) {
			offset++
			continue
		}
		if count == until {
			break
		}
		end := offset
		for end < len(text) && !separates(text[end]) {
			end++
		}
		if _, err := strconv.ParseUint(string(text[offset:end]), 10, 32); err != nil {
			return count, offset, fmt.Errorf("%s is not a tile number", quote(string(text[offset:end])))
		}
		count++
		offset = end
	}
	return count, offset, nil
}

// tilePos gives the place in the file of a tile, as nearly as its encoding allows.
func tilePos(data, content *element, index int) problem.Pos {
	switch data.attr("encoding") {
	case "":
		return content.all("tile")[index].pos
	case "csv":
		_, offset, _ := scanCSV(content.text, index)
		return advance(content.textPos, content.text[:offset])
	}
	return content.pos
}

// unpack decodes and decompresses text, which must not give more than limit bytes.
func unpack(text []byte, compression string, limit int) ([]byte, error) {
	packed, err := base64.StdEncoding.AppendDecode(nil, bytes.Join(bytes.Fields(text), nil))
	if err != nil {
		return nil, errors.New("it is not valid base64")
	}
	var reader io.Reader = bytes.NewReader(packed)
	switch compression {
	case "":
	case "gzip":
		reader, err = gzip.NewReader(reader)
	case "zlib":
		reader, err = zlib.NewReader(reader)
	case "zstd":
		var decoder *zstd.Decoder
		decoder, err = zstd.NewReader(reader, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxMemory(4*maxCells))
		if err == nil {
			defer decoder.Close()
			reader = decoder
		}
	default:
		return nil, fmt.Errorf("the compression %s is not gzip, zlib or zstd", quote(compression))
	}
	var raw []byte
	if err == nil {
		raw, err = io.ReadAll(io.LimitReader(reader, int64(limit)+1))
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("its %s stream is damaged (%w)", compression, err)
	case len(raw) > limit:
		return nil, fmt.Errorf("it has more than the %d tiles that fit", limit/4)
	}
	return raw, nil
}
