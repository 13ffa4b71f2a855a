import type { Context } from "../core/Context";
import { setAttribute, setTag } from "../instances/metadata";
import type { Node, TreeObserver } from "../instances/Node";
import { nodeOf } from "../instances/nodeOf";

/** Passes each change on a server to the clients that have the instance. */
export class Replicator implements TreeObserver {
	public constructor(private readonly server: Context) {
		server.onFrame("replicate", () => {
			for (const { replica } of server.links) {
				replica.sendAdded();
				replica.streamer.step();
			}
		});
	}

	public propertyChanged(node: Node, name: string, value: unknown): void {
		if (!node.inGame) return;
		const isRef = node.info.properties.get(name)!.datatype === "Ref";
		for (const link of this.server.links) {
			const { replica } = link;
			const copy = replica.sent.get(node);
			if (link.isMuted) continue;
			if (!copy) {
				if (name === "CFrame") replica.streamer.rescan();
			} else if (isRef) {
				link.toClient(() => replica.point(copy, name, value === undefined ? undefined : nodeOf(value)));
			} else {
				link.toClient(() => copy.set(name, value));
			}
		}
	}

	public attributeChanged(node: Node, name: string, value: unknown): void {
		this.toCopies(node, (copy) => setAttribute(copy, name, value));
	}

	public tagChanged(node: Node, tag: string, isAdded: boolean): void {
		this.toCopies(node, (copy) => setTag(copy, tag, isAdded));
	}

	public moved(node: Node): void {
		for (const link of this.server.links) link.replica.moved(node);
	}

	private toCopies(node: Node, change: (copy: Node) => void): void {
		for (const link of this.server.links) {
			const copy = link.replica.sent.get(node);
			if (copy) link.toClient(() => change(copy));
		}
	}
}
