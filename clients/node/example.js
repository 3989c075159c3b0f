// Drives `limbic serve` with a stock JSON-RPC client. Only the reader and the writer are ours,
// since the stock ones put a header before each message.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import rpc from "vscode-jsonrpc/node";

const server = spawn("limbic", ["serve", "office"], { stdio: ["pipe", "pipe", "inherit"] });

class LineReader extends rpc.AbstractMessageReader {
  /** @param {rpc.DataCallback} take */
  listen(take) {
    const lines = createInterface({ input: server.stdout });
    lines.on("line", (line) => take(JSON.parse(line))).on("close", () => this.fireClose());
    return { dispose: () => lines.close() };
  }
}

class LineWriter extends rpc.AbstractMessageWriter {
  /** @param {rpc.Message} message */
  async write(message) {
    server.stdin.write(JSON.stringify(message) + "\n");
  }

  end() {
    server.stdin.end();
  }
}

const office = rpc.createMessageConnection(new LineReader(), new LineWriter());
office.listen();

await office.sendNotification("control", { agent: "Ada" });
await office.sendRequest("do", { agent: "Ada", step: { say: "Hello from {1 + 1} programs." } });
/** @type {{journal: {agent: string, text: string}[]}} */
const { journal } = await office.sendRequest("run", { seconds: 0.05, kinds: ["say"] });
console.log(journal.find((entry) => entry.agent === "Ada")?.text);

await office.sendRequest("control", { agent: "Adda" }).catch((/** @type {rpc.ResponseError} */ error) => {
  console.log(error.code, error.message);
});
/** @type {{time: number}} */
const report = await office.sendRequest("report");
console.log(report.time);

office.end();
const [status] = await once(server, "exit");
console.log("The server ended with", status);
