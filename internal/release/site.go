package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"testing/fstest"
)

// siteTarget is the build for browsers, and the folder that it is written to.
const siteTarget = "web"

const siteProgram = "./internal/web/wasm"

// site gives the static files that run Limbic in a browser.
func site(checkout string) (fstest.MapFS, error) {
	files, err := page(checkout)
	if err != nil {
		return nil, err
	}
	tool := goTool{checkout, []string{"GOOS=js", "GOARCH=wasm"}}
	program, err := tool.build(siteProgram)
	if err != nil {
		return nil, err
	}
	goRoot, err := tool.run("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = packer.Write(program)
	err = errors.Join(err, packer.Close())
	files["limbic.wasm.gz"] = &fstest.MapFile{Data: packed.Bytes()}
	return files, errors.Join(err,
		copyInto(files, "", os.DirFS(filepath.Join(goRoot, "lib/wasm")), "wasm_exec.js"),
		copyLicences(files, tool, siteProgram))
}

func writeSite(checkout, folder string) error {
	files, err := site(checkout)
	if err != nil {
		return err
	}
	for name, file := range files {
		name = filepath.Join(folder, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, file.Data, 0o666)); err != nil {
			return err
		}
	}
	fmt.Println(folder)
	return nil
}

func serveSite(checkout, address string) error {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return err
	}
	files, err := site(checkout)
	if err != nil {
		return err
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	return http.Serve(listener, http.FileServerFS(files))
}
