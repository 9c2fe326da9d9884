"use strict";
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = () => {
  const command = workspace.getConfiguration("rocheck").get("command");
  const options = { documentSelector: [{ language: "rocheck" }] };
  client = new LanguageClient("rocheck", { command, args: ["lsp"] }, options);
  return client.start();
};

exports.deactivate = () => client?.stop();
