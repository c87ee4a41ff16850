package plan

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that Parse and ParseReader accept.
const MaxSize = 512 << 20

var errTooLarge = fmt.Errorf("this file is larger than %d MiB, the most that can be read as a plan", MaxSize>>20)

// Parse reads every plan in a file, telling the format by its content. It
// returns at least one plan, or an error fit to show to the person who brought
// the file: what it is, and the command that makes a plan.
func Parse(data []byte) ([]*Plan, error) {
	text, err := asText(data)
	if err != nil {
		return nil, err
	}
	return ParseText(context.Background(), text)
}

// ParseReader reads r to its end, and parses it as Parse does.
func ParseReader(r io.Reader) ([]*Plan, error) {
	var size int64
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil {
			size = info.Size()
		}
	}
	text, err := decodeText(bufio.NewReaderSize(r, 64<<10), size)
	if err != nil {
		return nil, err
	}
	return ParseText(context.Background(), text)
}

// ParseText is Parse for a file that has been decoded to UTF-8 already. It gives up soon after ctx ends.
func ParseText(ctx context.Context, text []byte) ([]*Plan, error) {
	models, err := readAnyFormat(ctx, text)
	return fromModels(models), err
}

// asText is decodeText for a file in memory, which it does not copy if it need not.
func asText(data []byte) ([]byte, error) {
	if len(data) <= MaxSize && !bytes.HasPrefix(data, []byte("\ufeff")) && utf8.Valid(data) {
		return data, nil
	}
	return decodeText(bytes.NewReader(data), int64(len(data)))
}

// decodeText gives a file as UTF-8 without a byte-order mark. Its size is 0 if unknown.
func decodeText(file io.Reader, size int64) ([]byte, error) {
	if size > MaxSize {
		return nil, errTooLarge
	}
	limited := &io.LimitedReader{R: file, N: MaxSize + 1}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := text.ReadFrom(transform.NewReader(limited, unicode.BOMOverride(transform.Nop)))
	if limited.N == 0 {
		return nil, errTooLarge
	}
	if err != nil || utf8.Valid(text.Bytes()) {
		return text.Bytes(), err
	}
	// This marks bad bytes. Putting every file through it makes reading a third slower.
	return unicode.UTF8.NewDecoder().Bytes(text.Bytes())
}
