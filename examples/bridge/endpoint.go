package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"unicode"
)

const (
	longestName, longestText = 30, 200 // in characters
	mostLines, largestAnswer = 20, 64 << 10
)

// A line is one thing that someone has written.
type line struct {
	From string `json:"from"`
	Text string `json:"text"`
}

// plain returns the line cut to length, with nothing that could break or reorder it.
func (l line) plain() line {
	clean := func(text string, longest int) string {
		words := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) })
		return fmt.Sprintf("%.*s", longest, strings.Join(words, " "))
	}
	return line{clean(l.From, longestName), clean(l.Text, longestText)}
}

// A batch is the answer to a poll.
type batch struct {
	Cursor string `json:"cursor"`
	Lines  []line `json:"lines"`
}

// An endpoint is the other end of the bridge. Its methods block, so the loop never calls them.
type endpoint struct {
	url    url.URL
	token  string
	client http.Client
}

func newEndpoint(set settings) (*endpoint, error) {
	u, err := url.Parse(set.URL)
	if err != nil || u.Host == "" || u.Scheme != "http" && u.Scheme != "https" {
		return nil, errors.New("it is not a URL such as https://example.com/chat")
	}
	return &endpoint{*u, set.Token, http.Client{
		Timeout:       set.Timeout,
		Transport:     &http.Transport{Proxy: http.ProxyFromEnvironment},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }, // only the URL that was given is asked
	}}, nil
}

func (e *endpoint) post(ctx context.Context, said line) error {
	body, _ := json.Marshal(said) // strings always marshal
	_, err := e.ask(ctx, http.MethodPost, e.url, body)
	return err
}

// fetch returns no lines with an error.
func (e *endpoint) fetch(ctx context.Context, cursor string) (batch, error) {
	u, query := e.url, e.url.Query()
	if cursor != "" {
		query.Set("cursor", cursor)
		u.RawQuery = query.Encode()
	}
	answer, err := e.ask(ctx, http.MethodGet, u, nil)
	if err != nil {
		return batch{}, err
	}
	var news batch
	if err := json.Unmarshal(bytes.TrimPrefix(answer, []byte("\uFEFF")), &news); err != nil {
		return batch{}, fmt.Errorf("its answer is not the expected JSON: %w", err)
	}
	if more := len(news.Lines) - mostLines; more > 0 {
		news.Lines = append(news.Lines[:mostLines], line{"bridge", fmt.Sprintf("%d more lines were left out.", more)})
	}
	return news, nil
}

func (e *endpoint) ask(ctx context.Context, method string, u url.URL, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, u.String(), bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if e.token != "" {
		request.Header.Set("Authorization", "Bearer "+e.token)
	}
	response, err := e.client.Do(request)
	if err != nil {
		return nil, errors.Unwrap(err) // without the URL, which may hold a secret
	}
	defer func() { _ = response.Body.Close() }() // it was only read
	answer, err := io.ReadAll(io.LimitReader(response.Body, largestAnswer+1))
	switch {
	case response.StatusCode/100 != 2:
		return nil, fmt.Errorf("it answered with the status %d", response.StatusCode)
	case len(answer) > largestAnswer:
		return nil, fmt.Errorf("its answer is larger than %d bytes", largestAnswer)
	}
	return answer, err
}
