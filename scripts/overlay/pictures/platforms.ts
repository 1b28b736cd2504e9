// Stand-ins for Twitch's chat and for Streamlabs, so that payments arrive through real connections.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocketServer } from "ws";
import type { Studio } from "../studio.ts";
import type { Clock } from "./clock.ts";

export const CHANNEL = "wrenplays";
const PATIENCE_MS = 20_000;

export async function until(what: string, isSo: () => Promise<boolean>): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!(await isSo())) {
    if (Date.now() > deadline) throw new Error(`gave up waiting for ${what}`);
    await sleep(10);
  }
}

async function standIn(greeting: string[], answer: (line: string) => string | undefined) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  server.on("connection", (socket) => {
    for (const line of greeting) socket.send(line);
    socket.on("message", (frame) => {
      for (const reply of String(frame).split("\r\n").map(answer)) if (reply) socket.send(reply);
    });
  });
  await once(server, "listening");
  return {
    host: `127.0.0.1:${(server.address() as AddressInfo).port}`,
    send: (frame: string) => {
      for (const socket of server.clients) socket.send(frame);
    },
    close: () => server.close(),
  };
}

function answerAsTwitch(line: string): string | undefined {
  const [command, word] = line.split(" ");
  const answers: Record<string, string> = {
    CAP: ":tmi.twitch.tv CAP * ACK :twitch.tv/tags twitch.tv/commands\r\n",
    NICK: `:tmi.twitch.tv 001 ${word} :Welcome\r\n:tmi.twitch.tv 376 ${word} :>\r\n`,
    JOIN: `@room-id=1 :tmi.twitch.tv ROOMSTATE ${word}\r\n`,
    PING: `:tmi.twitch.tv PONG tmi.twitch.tv ${word}\r\n`,
  };
  return answers[command];
}

export type Platforms = Awaited<ReturnType<typeof connectPlatforms>>;

/** Each of the viewers' actions returns once the server has played it. */
export async function connectPlatforms({ call }: Studio, clock: Clock) {
  const twitch = await standIn([], answerAsTwitch);
  const handshake = ['0{"sid":"1","upgrades":[],"pingInterval":5000,"pingTimeout":60000}', "40"];
  const streamlabs = await standIn(handshake, (line) => (line === "2" ? "3" : undefined));
  const [socket, web] = [`ws://${twitch.host}/`, `http://${twitch.host}/`];
  const urls = { chat_url: socket, eventsub_url: socket, oauth_url: web, api_url: web };
  await call("PUT", "/api/connections/twitch", { kind: "twitch", channel: CHANNEL, ...urls });
  const token = randomUUID();
  await call("PUT", "/api/connections/streamlabs", { kind: "streamlabs", token, url: `ws://${streamlabs.host}` });
  await until("the connections", async () => {
    const { connections } = await call<{ connections: { health: { state: string } }[] }>("GET", "/api/connections");
    return connections.every(({ health }) => health.state === "connected");
  });

  const tips = async () => (await call<{ show: { tips: number } }>("GET", "/api/state")).show.tips;
  const pay = async (send: () => void) => {
    const before = await tips();
    send();
    await until("a payment", async () => (await tips()) > before);
  };
  const onTwitch = (name: string, tags: string, command: string, text: string) => {
    const login = name.toLowerCase();
    const who = `display-name=${name};login=${login};user-id=${login}`;
    const when = `id=${randomUUID()};room-id=1;tmi-sent-ts=${clock.now()}`;
    twitch.send(`@${who};${when};${tags} :${login}!${login}@tmi.twitch.tv ${command} #${CHANNEL} :${text}\r\n`);
  };
  // A socket has no answer to wait for, so what leaves no count behind goes through the API, as the same account.
  const event = (name: string, fields: object) => {
    const user = { id: name.toLowerCase(), login: name.toLowerCase(), name };
    return call("POST", "/api/events", { id: randomUUID(), source: "twitch", user, ...fields });
  };
  let donations = 0;
  return {
    say: (name: string, text: string) => event(name, { type: "chat", text }),
    raid: (name: string, viewers: number) => event(name, { type: "raid", viewers }),
    cheer: (name: string, bits: number) => pay(() => onTwitch(name, `bits=${bits}`, "PRIVMSG", `Cheer${bits}`)),
    subscribe: (name: string) => pay(() => onTwitch(name, "msg-id=sub;msg-param-sub-plan=1000", "USERNOTICE", "")),
    tip: (name: string, dollars: number) => {
      const message = [{ id: ++donations, name, amount: dollars.toFixed(2), currency: "USD" }];
      return pay(() => streamlabs.send(`42${JSON.stringify(["event", { type: "donation", message }])}`));
    },
    close: () => {
      twitch.close();
      streamlabs.close();
    },
  };
}
