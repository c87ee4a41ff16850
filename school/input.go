package school

import (
	"net/mail"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Limits on what people type, in characters.
const (
	MaxAppeal = 2000 // a message or a reply

	maxName      = 100
	maxEmail     = 254
	maxClassName = 100
	maxSearch    = 254
	maxCode      = 300 // room for a whole link, pasted in place of its code
)

// readLine tidies and checks an input of one line. With no ifEmpty, it may be left empty.
func readLine(field, typed string, limit int, ifEmpty string) (string, error) {
	return readText(field, strings.Join(strings.Fields(typed), " "), limit, ifEmpty)
}

// readText is readLine for an input of many lines.
func readText(field, typed string, limit int, ifEmpty string) (text string, err error) {
	text = strings.TrimSpace(strings.ReplaceAll(typed, "\r\n", "\n"))
	unprintable := func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	switch length := utf8.RuneCountInString(text); {
	case length == 0 && ifEmpty != "":
		err = invalid(field, "%s", ifEmpty)
	case length > limit:
		err = invalid(field, "This has %d characters, and there is room for %d.", length, limit)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unprintable):
		err = invalid(field, "This holds a character that cannot be shown. Type it again, without pasting.")
	}
	return text, err
}

func readName(typed string) (string, error) {
	return readLine("name", typed, maxName, "Give the name that your colleagues know you by.")
}

// readEmail also takes an address as a mail program copies it, with a name in front.
func readEmail(typed string) (string, error) {
	line, err := readLine("email", typed, maxEmail, "Give your email address.")
	if err != nil {
		return "", err
	}
	address, err := mail.ParseAddress(line)
	if err != nil || len(strings.ToLower(address.Address)) > maxEmail {
		return "", invalid("email", "This does not look like an email address, such as ada@example.com.")
	}
	return address.Address, nil
}
