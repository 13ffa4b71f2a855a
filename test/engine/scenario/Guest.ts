import type { Link } from "../network/Link";
import { Peer } from "./Peer";
import type { Server } from "./Server";

/** A player's stay on a server, as a scenario sees it. `Client` adds the screen and the controls. */
export abstract class Guest extends Peer {
	public readonly name: string;
	public readonly userId: number;

	public constructor(
		public readonly server: Server,
		public readonly link: Link,
	) {
		super(link.client);
		this.name = link.player.name();
		this.userId = link.player.get<number>("UserId");
	}
}
