// Package wire is what the server and its child say to each other: for each job, a request
// on the child's standard input, and a stream of events on its standard output.
package wire

import (
	"bufio"
	"encoding/binary"
	"io"
	"strings"
)

// Request is a job as the child sees it.
type Request struct {
	Language, Code, Function string
	Documents                []Document
}

// Document is a named JSON text.
type Document struct{ Name, JSON string }

// WriteRequest sends a request's language, code and function, then a name and a
// text for each document. The fields go as they are, each after its length, so
// that neither side spends time on escaping a megabyte of plans.
func WriteRequest(w io.Writer, fields [][]byte) error {
	head := binary.BigEndian.AppendUint32(nil, uint32(len(fields)))
	for _, field := range fields {
		head = binary.BigEndian.AppendUint32(head, uint32(len(field)))
	}
	if _, err := w.Write(head); err != nil {
		return err
	}
	for _, field := range fields {
		if _, err := w.Write(field); err != nil {
			return err
		}
	}
	return nil
}

// ReadRequest reads what WriteRequest wrote.
func ReadRequest(r *bufio.Reader) (Request, error) {
	var count uint32
	if err := binary.Read(r, binary.BigEndian, &count); err != nil {
		return Request{}, err
	}
	lengths := make([]uint32, count)
	if err := binary.Read(r, binary.BigEndian, lengths); err != nil {
		return Request{}, err
	}
	fields := make([]string, count)
	for i, length := range lengths {
		var field strings.Builder
		for field.Grow(int(length)); field.Len() < int(length); {
			chunk, err := r.Peek(min(int(length)-field.Len(), r.Size()))
			if err != nil {
				return Request{}, err
			}
			field.Write(chunk)
			_, _ = r.Discard(len(chunk)) // they are in the buffer
		}
		fields[i] = field.String()
	}
	request := Request{Language: fields[0], Code: fields[1], Function: fields[2]}
	for i := 3; i+1 < len(fields); i += 2 {
		request.Documents = append(request.Documents, Document{Name: fields[i], JSON: fields[i+1]})
	}
	return request, nil
}
