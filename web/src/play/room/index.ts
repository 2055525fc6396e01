export { NewRoom } from "./NewRoom";
export { RoomPage } from "./RoomPage";
