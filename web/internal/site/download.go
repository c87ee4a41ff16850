package site

import (
	"io"
	"mime"
	"net/http"
	"strconv"
	"strings"
	"unicode"
)

// streamCost is what a download holds at a time, its compressor included.
const streamCost = 4 << 20

// StartDownload waits for room to send a file at the client's pace. Its error is ErrBusy.
func (r *Request) StartDownload() error {
	if r.claim.Stream(r.Context(), streamCost) != nil {
		return ErrBusy
	}
	return nil
}

// Stream sends a file as write makes it. If that fails part way, the connection is cut, so that nobody takes half a file for the whole.
func (s *Site) Stream(w http.ResponseWriter, r *Request, contentType, name string, write func(io.Writer) error) error {
	if err := r.StartDownload(); err != nil {
		return err
	}
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Content-Disposition", attachment(name))
	if err := write(w); err != nil {
		s.LogFault(r, "sending a file", err)
		panic(http.ErrAbortHandler)
	}
	return nil
}

// Send is Stream for a file that is in memory already.
func (s *Site) Send(w http.ResponseWriter, r *Request, contentType, name string, file []byte) error {
	return s.Stream(w, r, contentType, name, func(out io.Writer) error {
		_, _ = out.Write(file) // the visitor has left
		return nil
	})
}

func attachment(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return mime.FormatMediaType("attachment", map[string]string{"filename": name})
	}
	return "attachment; filename=" + strconv.Quote(name)
}
