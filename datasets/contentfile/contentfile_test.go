package contentfile

import (
	"errors"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
)

// startOnly is a folder whose files fail after their first read.
type startOnly struct{ fs.FS }

type startOnlyFile struct {
	fs.File
	started bool
}

func (s startOnly) Open(name string) (fs.File, error) {
	file, err := s.FS.Open(name)
	return &startOnlyFile{File: file}, err
}

func (f *startOnlyFile) Read(p []byte) (int, error) {
	if f.started {
		return 0, errors.New("read past its start")
	}
	f.started = true
	return f.File.Read(p)
}

func TestTheLimitIsOnDecodedTextAndComesBeforeReading(t *testing.T) {
	files := fstest.MapFS{
		"large":  {Data: []byte(strings.Repeat("a", MaxText+4))},
		"marked": {Data: []byte("\ufeff" + strings.Repeat("a", MaxText))},
		"wide":   {Data: []byte("\xff\xfe" + strings.Repeat("a\x00", MaxText))},
	}
	if _, err := (Dir{FS: startOnly{files}}).Read("large", MaxText); err == nil || !strings.Contains(err.Error(), "limit of 1 MiB") {
		t.Errorf("got error %v", err)
	}
	for _, name := range []string{"marked", "wide"} {
		if text, err := (Dir{FS: files}).Read(name, MaxText); err != nil || len(text) != MaxText {
			t.Errorf("%s: got %d bytes and error %v", name, len(text), err)
		}
	}
}
