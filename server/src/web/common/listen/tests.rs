use std::convert::Infallible;
use std::net::SocketAddr;

use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::routing::{get, post};
use futures_util::SinkExt;
use futures_util::future::join_all;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::sleep;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{WebSocketStream, client_async};

use super::*;

const SHORT: Duration = Duration::from_secs(1);
const FOR_EVER: Duration = Duration::from_secs(3600);
const GENEROUS: Duration = Duration::from_secs(60);
const ASK: &str = "POST /count HTTP/1.1\r\nConnection: close\r\nContent-Length: 2\r\n\r\nab";
const DOWNLOAD: &str = "GET /endless HTTP/1.1\r\n\r\n";
/// No request, half of the headers, half of a body, and no second request.
const IDLERS: [&str; 4] = [
    "",
    "POST /count HTTP/1.1\r\nContent-",
    "POST /count HTTP/1.1\r\nContent-Length: 2\r\n\r\na",
    "POST /count HTTP/1.1\r\nContent-Length: 2\r\n\r\nab",
];

async fn start(most: usize, patience: Duration) -> SocketAddr {
    let echo = async |upgrade: WebSocketUpgrade| {
        upgrade.on_upgrade(async |mut socket| {
            while let Some(Ok(message)) = socket.recv().await {
                let _ = socket.send(message).await;
            }
        })
    };
    let endless = async || Body::from_stream(stream::repeat(Ok::<_, Infallible>(Bytes::from(vec![0; 1 << 16]))));
    let router = Router::new()
        .route("/count", post(async |body: Bytes| format!("{} bytes", body.len())))
        .route("/slow", post(async |_: Bytes| sleep(3 * SHORT).map(|()| "done").await))
        .route("/endless", get(endless))
        .route("/echo", get(echo));
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap();
    tokio::spawn(listen_within(listener, router, CancellationToken::new(), most, patience, super::LARGEST_BUFFER));
    address
}

async fn say(address: SocketAddr, text: &str) -> TcpStream {
    let mut stream = TcpStream::connect(address).await.unwrap();
    stream.write_all(text.as_bytes()).await.unwrap();
    stream
}

/// Reads all that comes before the server closes the connection.
async fn rest_of(mut stream: TcpStream) -> String {
    let mut heard = Vec::new();
    let _ = timeout(GENEROUS, stream.read_to_end(&mut heard)).await.expect("the connection stayed open");
    String::from_utf8_lossy(&heard).into()
}

async fn socket(address: SocketAddr) -> WebSocketStream<TcpStream> {
    client_async(format!("ws://{address}/echo"), say(address, "").await).await.unwrap().0
}

async fn assert_echoes(mut socket: WebSocketStream<TcpStream>) {
    socket.send(Message::text("hello")).await.unwrap();
    assert_eq!(socket.next().await.unwrap().unwrap(), Message::text("hello"));
}

#[tokio::test]
async fn idle_and_stalled_connections_time_out() {
    let address = start(100, SHORT).await;
    let heard = join_all(IDLERS.map(async |text| rest_of(say(address, text).await).await)).await;
    assert_eq!(heard[..3], ["", "", ""]);
    assert!(heard[3].ends_with("2 bytes"));
}

#[tokio::test]
async fn a_download_that_nobody_reads_times_out() {
    let mut stream = say(start(100, SHORT).await, DOWNLOAD).await;
    // Only a write shows that the other end has gone without taking any of the download.
    let closed = async {
        while stream.write_all(b"\r\n").await.is_ok() {
            sleep(SHORT / 10).await;
        }
    };
    assert!(timeout(GENEROUS, closed).await.is_ok());
}

#[tokio::test]
async fn quiet_sockets_slow_answers_and_moving_transfers_outlast_the_timeouts() {
    let address = start(100, SHORT).await;
    let socket = socket(address).await;
    let slow = say(address, &ASK.replace("count", "slow")).await;
    let mut upload = say(address, "POST /count HTTP/1.1\r\nConnection: close\r\nContent-Length: 50\r\n\r\n").await;
    let mut download = say(address, DOWNLOAD).await;
    let mut piece = vec![0; 1 << 20];
    for _ in 0..50 {
        sleep(SHORT / 10).await;
        upload.write_all(b"a").await.unwrap();
        download.read_exact(&mut piece).await.unwrap();
    }
    assert!(rest_of(upload).await.ends_with("50 bytes"));
    assert!(rest_of(slow).await.ends_with("done"));
    assert_echoes(socket).await;
}

#[tokio::test]
async fn idle_connections_give_way_to_a_newcomer_and_sockets_and_requests_being_served_do_not() {
    let crowd_out = async |idler: &str| {
        let address = start(4, FOR_EVER).await;
        let socket = socket(address).await;
        let slow = say(address, &ASK.replace("count", "slow")).await;
        let _idle = join_all([idler; 6].map(|text| say(address, text))).await;
        assert!(rest_of(say(address, ASK).await).await.ends_with("2 bytes"), "{idler}");
        assert_echoes(socket).await;
        assert!(rest_of(slow).await.ends_with("done"), "{idler}");
    };
    join_all(IDLERS.into_iter().chain([DOWNLOAD]).map(crowd_out)).await;
}
