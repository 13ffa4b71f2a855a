// Each file adds its members to a class or service as it is imported.
import "../datatypes";
import "./Instance";
import "./attributes";
import "./BasePart";
import "./BaseScript";
import "./CollectionService";
import "./DataModel";
import "./HttpService";
import "./Model";
import "./Players";
import "./RemoteEvent";
import "./RemoteFunction";
import "./RunService";
import "./smallServices";
import "./Workspace";
import "./client";
import "../cloud";
