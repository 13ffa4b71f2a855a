import { raise, withStack } from "../core/errors";
import { type Args, expand, suspend } from "../core/varargs";
import { defineClass } from "../instances/defineClass";
import type { Node } from "../instances/Node";
import type { Link } from "../network/Link";
import { pack, type Packet, unpackFor } from "../network/packets";

function answer(remote: Node, link: Link, request: Packet, caller: thread): void {
	// A call waits for as long as the server has no callback.
	while (!remote.callback("OnServerInvoke")) link.server.sleep(0);
	const args = unpackFor(request, (node) => link.onServer(node), link.player.instance);
	const [ok, result] = xpcall((): Args => [remote.callback("OnServerInvoke")!(expand(args))], withStack);
	if (!ok) link.server.world.log.add("error", link.server, result);
	const reply = pack(ok ? result : [result]);
	link.traffic.count("toClient", remote, reply);
	link.remoteToClient(() => link.client.scheduler.resume(caller, [ok, unpackFor(reply, (it) => link.onClient(it))]));
}

export function invokeServer(copy: Node, args: Args): unknown {
	const link = copy.context.link!;
	const remote = link.onServer(copy) ?? raise(`${copy.fullName()} does not exist on the server`);
	const request = pack(args);
	const caller = coroutine.running();
	link.traffic.count("toServer", remote, request);
	link.toServer(() => link.server.scheduler.run(() => answer(remote, link, request, caller)));
	const outcome: Args = [suspend()];
	const results = outcome[1] as Args;
	if (outcome[0] === false) raise(results[0] as string);
	return expand(results);
}

defineClass("RemoteFunction", {
	callbacks: ["OnServerInvoke"],
	onConnect: { OnServerInvoke: (node) => node.context.requireSide("server", "OnServerInvoke") },
	clientMethods: { InvokeServer: (node, ...args: Array<never>) => invokeServer(node, args) },
});
