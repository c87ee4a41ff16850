package main

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/planschool/planschool/plan/redact"
)

// readToRedact reads a file, or - for standard input. One that is too large is refused unread, if its size is known.
func readToRedact(name string, stdin io.Reader) ([]byte, error) {
	source := stdin
	if name != "-" {
		file, err := os.Open(name)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source = file
	}
	var info fs.FileInfo
	if file, ok := source.(fs.File); ok {
		info, _ = file.Stat() // nil if it cannot tell
	}
	limited := io.LimitReader(source, redact.MaxSize+1)
	switch {
	case info != nil && info.IsDir():
		return nil, fmt.Errorf("%s: this is a folder; name the plans in it, as in %s", name, filepath.Join(name, "*.json"))
	case info == nil || !info.Mode().IsRegular():
		return io.ReadAll(limited)
	case info.Size() > redact.MaxSize:
		return nil, fmt.Errorf("%s: %w", name, redact.ErrTooLarge)
	}
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err := data.ReadFrom(limited)
	return data.Bytes(), err
}
