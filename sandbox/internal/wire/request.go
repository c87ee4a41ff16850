// Package wire is what the server and its child say to each other: for each job, a request
// on the child's standard input, and a stream of events on its standard output.
package wire

import (
	"encoding/binary"
	"io"
	"unsafe"
)

// Request is a job as the child sees it.
type Request struct {
	Language, Code, Function string
	Heap                     uint64 // its cap, in bytes
	Documents                []Document
}

// Document is a named JSON text.
type Document struct{ Name, JSON string }

// WriteFields sends fields as they are, after their lengths, so that neither side spends time on escaping a megabyte of plans.
func WriteFields(w io.Writer, fields [][]byte) error {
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

// ReadFields reads what WriteFields wrote.
func ReadFields(r io.Reader) ([][]byte, error) {
	var count uint32
	if err := binary.Read(r, binary.BigEndian, &count); err != nil {
		return nil, err
	}
	lengths := make([]uint32, count)
	if err := binary.Read(r, binary.BigEndian, lengths); err != nil {
		return nil, err
	}
	fields := make([][]byte, count)
	for i, length := range lengths {
		fields[i] = make([]byte, length)
		if _, err := io.ReadFull(r, fields[i]); err != nil {
			return nil, err
		}
	}
	return fields, nil
}

// ReadRequest reads a request's fields: its language, code, function and heap, then a name and a text for each document.
func ReadRequest(r io.Reader) (Request, error) {
	fields, err := ReadFields(r)
	if err != nil {
		return Request{}, err
	}
	// Nothing else has these bytes, so a megabyte of plans need not be copied.
	text := func(i int) string { return unsafe.String(unsafe.SliceData(fields[i]), len(fields[i])) }
	request := Request{Language: text(0), Code: text(1), Function: text(2), Heap: binary.BigEndian.Uint64(fields[3])}
	for i := 4; i+1 < len(fields); i += 2 {
		request.Documents = append(request.Documents, Document{Name: text(i), JSON: text(i + 1)})
	}
	return request, nil
}
